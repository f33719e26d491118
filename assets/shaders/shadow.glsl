// Depth alone, as the sun sees it.
#ifdef VERTEX
uniform mat4 to_screen;
layout(location = 0) in vec3 position;

void main() {
  gl_Position = to_screen * vec4(position, 1.0);
}
#else
void main() {}
#endif
