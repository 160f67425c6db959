// Lays a hazy ridge and a dark line of trees over the sky's cube map, which holds roots as sky.frag says.
#include "air.glsl"

uniform sampler2D noise_map;

out vec4 result;

void main() {
    vec3 direction = unit(ray_through(pixel_place()));
    vec2 bearing = unit(vec3(direction.xy, 0.0)).xy;
    float hills = textureLod(noise_map, bearing * 0.3, 0.0).r,
          trees = textureLod(noise_map, bearing * 0.8, 0.0).r;
    float near = saturate((0.2 * trees - 0.06 - direction.z) * 50.0);
    float cover = max(saturate((0.4 * hills - 0.09 - direction.z) * 50.0), near);
    vec3 land = mix(0.45 * air_colour(direction), 0.3 * ground_light, 0.35 + 0.65 * near);
    result = vec4(sqrt(land / SKY_MAP_RANGE), 1.0) * cover;
}
