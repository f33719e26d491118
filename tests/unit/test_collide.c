#include "tests/support/oracle.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

static Shape random_shape(Rng *rng, int form) {
  Vec3 at = rng_inside(rng, bounds_around(VEC_ZERO, 1));
  Transform frame = transform_rotated(at, rng_inside(rng, bounds_around(VEC_ZERO, 180)));
  Vec3 size = rng_inside(rng, (Bounds){{0.05, 0.05, 0.05}, {4, 4, 4}});
  if (form == SHAPE_SPHERE)
    return shape_sphere(at, size.x);
  if (form == SHAPE_CYLINDER)
    return shape_cylinder(frame, size.x, size.y);
  return (Shape){.form = (ShapeForm)form, .transform = frame, .half = vec_scale(size, 0.5)};
}

TEST(nearest_surfaces_match_the_oracle) {
  Rng rng = {1};
  for (int i = 0; i < 20000; i++) {
    Shape shape = random_shape(&rng, i % 4);
    Vec3 point = rng_inside(&rng, bounds_around(VEC_ZERO, 4));
    Surface surface = shape_nearest(&shape, point);
    assert_near(real_max(surface.distance, 0), oracle_distance(&shape, point), 1e-9);
    assert_near(vec_length(surface.normal), 1, 1e-9);
    assert_near(shape_nearest(&shape, vec_step(point, surface.normal, -surface.distance)).distance,
                0, 1e-7);
  }
}

TEST(a_sweep_stops_at_the_first_touch) {
  Rng rng = {2};
  int hits = 0;
  for (int i = 0; i < 4000; i++) {
    Shape shape = random_shape(&rng, i % 4);
    Vec3 from = vec_scale(rng_direction(&rng), 8);
    Sweep sweep = {from, vec_unit(vec_sub(rng_inside(&rng, bounds_around(VEC_ZERO, 2)), from)), 16,
                   i % 8 < 4 ? 0 : 0.4};
    Hit hit;
    if (shape_sweep(&shape, &sweep, &hit)) {
      hits++;
      assert_near(oracle_distance(&shape, vec_step(from, sweep.direction, hit.distance)),
                  sweep.radius, 1e-5);
    }
    for (int k = 0; k < 100; k++)
      assert_at_least(
          shape_nearest(&shape, vec_step(from, sweep.direction, sweep.length * k / 100)).distance,
          sweep.radius - 1e-4);
  }
  assert_at_least(hits, 1000);
}

TEST(every_hull_is_a_closed_solid_just_outside_its_shape) {
  Rng rng = {3};
  Arena arena = {0};
  for (int i = 0; i < 400; i++) {
    Shape shape = random_shape(&rng, i % 4);
    Hull hull = hull_make_faces(&shape, &arena);
    hull_make_edges(&hull, shape.transform.origin, &arena);
    assert_int_equal(hull.edge_count,
                     3 * hull.plane_count - 6); // Euler, with three edges at each corner.
    for (const Edge *edge = hull.edges; edge < hull.edges + hull.edge_count; edge++)
      assert_between(oracle_distance(&shape, edge->start), 0.001, 0.16);
  }
  arena_release(&arena);
}

TEST(the_tree_finds_what_a_plain_search_does) {
  enum { COUNT = 500 };

  Rng rng = {4};
  Arena arena = {0};
  BvhItem items[COUNT];
  for (int i = 0; i < COUNT; i++) {
    Vec3 at = rng_inside(&rng, bounds_around(VEC_ZERO, 50));
    items[i] = (BvhItem){bounds_around(at, rng_between(&rng, 0, i % 50 ? 3 : 40)), i};
  }
  Bvh bvh = bvh_build(items, COUNT, &arena);
  for (int query = 0; query < 200; query++) {
    Bounds region = bounds_around(rng_inside(&rng, bounds_around(VEC_ZERO, 50)), 6);
    bool found[COUNT] = {0};
    for (BvhQuery search = bvh_query(&bvh, region); bvh_next(&search);)
      found[search.id] = true;
    for (int i = 0; i < COUNT; i++)
      assert_int_equal(found[items[i].id], bounds_overlap(&items[i].bounds, &region));
  }
  arena_release(&arena);
}

TEST(a_two_millimetre_lip_is_welded_and_a_real_step_is_not) {
  Level *level = level_from_text(LEVEL(
      SPIDER_AT(0, 5, 0),
      "{kind: box, at: [0, 0, 0]}, {kind: box, at: [1, 0.002, 0]}, {kind: box, at: [-1, 0.1, 0]}"));
  const Solid *solids = level->terrain.solids;
  assert_near(solids[0].hull.bounds.high.y, solids[1].hull.bounds.high.y, 1e-12);
  assert_near(solids[2].hull.bounds.high.y - solids[1].hull.bounds.high.y, 0.098, 1e-12);
  assert_int_equal(solids[0].seam_with, 1);
  assert_int_equal(solids[2].seam_with, -1);
  level_destroy(level);
}

TEST(a_shape_that_spins_on_the_spot_travels_as_far_as_its_corners) {
  Rng rng = {5};
  for (int i = 0; i < 200; i++) {
    Vec3 size = rng_inside(&rng, (Bounds){{0.1, 0.1, 0.1}, {9, 9, 9}});
    Shape poses[2];
    for (int pose = 0; pose < 2; pose++)
      poses[pose] = shape_box(
          transform_rotated(VEC_ZERO, rng_inside(&rng, bounds_around(VEC_ZERO, 30))), size);
    Vec3 corner = {size.x / 2, size.y / 2 * (i % 2 ? 1 : -1), size.z / 2 * (i & 2 ? 1 : -1)};
    assert_at_least(shape_travel(&poses[0], &poses[1]),
                    vec_distance(transform_point(&poses[0].transform, corner),
                                 transform_point(&poses[1].transform, corner)));
  }
}
