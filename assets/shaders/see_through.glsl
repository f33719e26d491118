// Glows, dust and glass: unlit, and premultiplied, so that one pass both adds light and hides.
#ifdef VERTEX
uniform mat4 to_screen;
uniform float seconds;
layout(location = 0) in vec3 position;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 surface;
out vec3 texel;
out vec4 tint;

void main() {
  texel = vec3(uv.x, uv.y - (surface.x == FIRE ? 1.4 * seconds : 0.0), surface.x);
  tint = vec4(color.rgb * (color.a > 0.0 ? color.a : 1.0), color.a);
  gl_Position = to_screen * vec4(position, 1.0);
}
#else
uniform sampler2DArray patterns;
in vec3 texel;
in vec4 tint;
out vec4 result;

void main() {
  result = tint * texture(patterns, texel).r;
}
#endif
