// A character or a rope, seen through whatever hides it.

#ifdef VERTEX
uniform mat4 to_screen;
uniform vec3 eye;
layout(location = 0) in vec3 position;
layout(location = 3) in vec4 color;
out vec3 tint;

// It is tested a little nearer than it is, so that a foot in the floor does not count as hidden.
const float BIAS = 0.3;

void main() {
  tint = mix(color.rgb, vec3(1.0), 0.3);
  gl_Position = to_screen * vec4(position + BIAS * normalize(eye - position), 1.0);
}

#else
in vec3 tint;
out vec4 result;

void main() {
  result = vec4(tint, 0.45);
}
#endif
