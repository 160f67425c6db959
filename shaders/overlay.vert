layout(location = 0) in vec2 position_px;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;

uniform vec2 size_px;
uniform sampler2D atlas;

out vec2 uv;
out vec4 tint;

void main() {
    uv = texel / vec2(textureSize(atlas, 0));
    tint = colour;
    gl_Position = vec4(position_px / size_px * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
