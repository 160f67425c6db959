in vec2 uv;
in vec4 tint;

uniform sampler2D atlas;

out vec4 result;

void main() {
    float coverage = texture(atlas, uv).r;
    result = vec4(tint.rgb, tint.a * coverage);
}
