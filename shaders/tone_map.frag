#include "film.glsl"

uniform sampler2D source, second_source, smeared;

const float BLOOM_GAIN = 16.0 * 0.3, SPEED_GAIN = 0.4;

out vec4 result;

void main() {
    vec2 place = pixel_place();
    vec4 sharp = textureLod(source, place, 0.0);
    vec3 colour = max(sharp.rgb, 0.0) * exposure;
#if WITH_MOTION_BLUR
    vec4 smear = texture(smeared, place);
    vec3 squeezed = smear.rgb * smear.rgb;
    // At a car's outline the filter takes in the ground's blur, which must not count.
    float share = sharp.a > 0.5 ? saturate(4.0 * smear.a - 3.0) * step(sharp.a, 1.5) : smear.a;
    colour = mix(colour, squeezed / max(1.0 - brightest(squeezed), 0.03), share);
#endif
#if WITH_BLOOM
    vec3 glow = texture(second_source, place).rgb;
    colour += glow * glow * (BLOOM_GAIN * (1.0 + SPEED_GAIN * speed_factor));
#endif
    vec3 shown = develop(colour, place);
    result = vec4(shown + grain(gl_FragCoord.xy), dot(shown, vec3(0.3, 0.5, 0.2)));
}
