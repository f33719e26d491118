// A subdivided cube, rounded off, then displaced by the six spring nodes on its axes. It is wet and
// a little see-through, and premultiplied.
#ifdef VERTEX
uniform mat4 to_screen;
uniform vec3 frame[4]; // x, y, z and the origin.
uniform vec3 shifts[6];
uniform float radius;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 face;
out vec3 place;
out vec3 facing;
out float height;

// The three nearest nodes share a point by the squares of its direction, which add up to one.
vec3 bend(vec3 on_cube) {
  vec3 way = normalize(on_cube);
  vec3 weight = way * way;
  vec3 rest = radius * way * pow(dot(weight, weight), -0.25);
  rest.xz *= 1.0 - 0.14 * way.y; // It sags.
  return rest + weight.x * shifts[way.x > 0.0 ? 0 : 1] + weight.y * shifts[way.y > 0.0 ? 2 : 3] +
         weight.z * shifts[way.z > 0.0 ? 4 : 5];
}

void main() {
  mat3 turn = mat3(frame[0], frame[1], frame[2]);
  vec3 across = 0.02 * face.yzx;
  vec3 up = cross(face, across);
  vec3 bent = bend(position);
  facing = turn * normalize(cross(bend(position + across) - bend(position - across),
                                  bend(position + up) - bend(position - up)));
  height = position.y;
  place = frame[3] + turn * bent;
  gl_Position = to_screen * vec4(place, 1.0);
}
#else
uniform vec3 eye;
uniform vec3 to_sun;
uniform vec3 color;
in vec3 place;
in vec3 facing;
in float height;
out vec4 result;

void main() {
  vec3 normal = normalize(facing);
  vec3 to_eye = normalize(eye - place);
  float rim = pow(1.0 - clamp(dot(normal, to_eye), 0.0, 1.0), 2.5);
  float light = 0.72 + 0.24 * dot(normal, to_sun) + 0.08 * height;
  float glint = smoothstep(0.955, 0.985, dot(normal, normalize(to_sun + to_eye)));
  float opacity = mix(0.72, 0.96, rim);
  result = vec4(color * light * opacity + rim * vec3(0.2, 0.3, 0.12) + 0.6 * glint, opacity);
}
#endif
