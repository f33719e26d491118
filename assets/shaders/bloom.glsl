// The passes of client/render/bloom.c, each over the whole of its target.
#ifdef VERTEX
out vec2 uv;

void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
const int PICK_GLOW = 0;
const int BLUR = 1;

uniform int pass;
uniform sampler2D source;
uniform sampler2D glow;
uniform sampler2D shade;
in vec2 uv;
out vec4 result;

void main() {
  vec4 middle = texture(source, uv);
  if (pass == PICK_GLOW) {
    float bright = smoothstep(0.88, 1.0, dot(middle.rgb, vec3(0.3, 0.5, 0.2)));
    result = vec4(middle.rgb * max(middle.a, 0.25 * bright), 1.0);
  } else if (pass == BLUR) {
    vec2 reach = 1.5 / vec2(textureSize(source, 0));
    result = (middle + texture(source, uv + reach) + texture(source, uv - reach) +
              texture(source, uv + vec2(reach.x, -reach.y)) +
              texture(source, uv - vec2(reach.x, -reach.y))) / 5.0;
  } else {
    // Four filtered taps average the 4 by 4 pattern in which the occlusion's samples are turned.
    vec2 texel = 1.0 / vec2(textureSize(shade, 0));
    float open = 0.25 * (texture(shade, uv + texel).r + texture(shade, uv - texel).r +
                         texture(shade, uv + vec2(texel.x, -texel.y)).r +
                         texture(shade, uv - vec2(texel.x, -texel.y)).r);
    middle.rgb *= mix(mix(vec3(0.3, 0.27, 0.36), vec3(1.0), open), vec3(1.0), middle.a);
    vec3 halo = texture(glow, uv).rgb * 0.75 * (1.0 - 0.75 * middle.a);
    vec2 off = uv - 0.5;
    result = vec4((1.0 - (1.0 - middle.rgb) * (1.0 - halo)) * (1.0 - 0.8 * dot(off, off)), 1.0);
  }
}
#endif
