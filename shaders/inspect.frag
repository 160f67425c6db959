// Shows one layer of the G-buffer, or what is worked out from it; Inspection in scene.h numbers them.
#include "gbuffer.glsl"
#include "motion.glsl"

uniform sampler2D occlusion_map;
uniform int inspection;

out vec4 result;

void main() {
    vec2 place = pixel_place();
    uvec4 words = words_at(pixel_place());
    Surface surface = unpack_surface(words, ray_through(place));
#if WITH_SSAO
    surface.openness *= texture(occlusion_map, place).r;
#endif
    vec3 layers[6] = vec3[](sqrt(surface.albedo), surface.normal * 0.5 + 0.5,
                            vec3(1.0 - log2(1.0 + unpack_depth(words)) / 13.0),
                            vec3(surface.glow / (1.0 + surface.glow), vec2(surface.gloss)),
                            vec3(surface.openness), vec3(0.5 + 12.0 * smear_at(words, place), 0.5));
    result = vec4(words.x == 0u ? vec3(0.0) : layers[inspection - 1], 0.0);
}
