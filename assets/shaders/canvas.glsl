// Flat things over the scene: rounded rectangles and text.
#ifdef VERTEX
uniform vec2 size;
layout(location = 0) in vec3 position; // z is the corner radius; below zero, this is text.
layout(location = 1) in vec3 half_size_in;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
out vec2 local;
out vec3 shape;
out vec4 tint;

void main() {
  local = uv;
  shape = vec3(half_size_in.xy, position.z);
  tint = vec4(color.rgb * color.a, color.a);
  gl_Position = vec4(position.x / size.x * 2.0 - 1.0, 1.0 - position.y / size.y * 2.0, 0.0, 1.0);
}
#else
uniform sampler2D text_atlas;
in vec2 local;
in vec3 shape;
in vec4 tint;
out vec4 result;

void main() {
  vec2 corner = abs(local) - shape.xy + shape.z;
  float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - shape.z;
  float pixel = length(vec2(dFdx(local.x), dFdy(local.x)));
  vec4 text = texture(text_atlas, local);
  result = tint * (shape.z < 0.0 ? vec4(text.rgb * text.a, text.a) : vec4(clamp(0.5 - outside / max(pixel, 1e-4), 0.0, 1.0)));
}
#endif
