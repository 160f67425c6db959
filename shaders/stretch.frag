uniform sampler2D source;

in vec2 place;
out vec4 result;

void main() {
    result = texture(source, place);
}
