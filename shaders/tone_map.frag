#include "frame.glsl"

uniform sampler2D source, second_source, smeared;

const float BLOOM_GAIN = 16.0 * 0.3, SPEED_GAIN = 0.4, VIGNETTE = 0.55;

out vec4 result;

// Nearly straight in the shadows, with a long shoulder.
vec4 curve(vec4 level) {
    return level * (0.82 + 3.0 * level) / (1.0 + level * (0.75 + 3.0 * level));
}

// The curve is mostly applied to the brightest channel, which keeps a lantern's hue. The rest, applied to
// each channel, lets sunlit things pale towards yellow rather than go flat; only far past white does a colour
// bleach.
vec3 film(vec3 colour) {
    float level = brightest(colour) + 1e-6;
    vec4 shown = min(curve(vec4(colour, level)), 1.0);
    float bleach = square(level) / (square(level) + 60.0);
    return mix(mix(colour / level, vec3(1.0), bleach) * shown.a, shown.rgb, 0.35);
}

// Close to the sRGB curve for one root, and a little deeper in the shadows.
vec3 encode(vec3 linear) {
    vec3 root = sqrt(linear);
    return root * (1.0 + 0.16 * (1.0 - root));
}

void main() {
    vec2 place = gl_FragCoord.xy * pixel_size;
    vec4 sharp = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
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
    colour *= 1.0 - VIGNETTE * dot(place - 0.5, place - 0.5);
    vec3 shown = encode(film(min(colour, 1000.0)));
    float dither = fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    result = vec4(shown + dither * (1.0 / 255.0), dot(shown, vec3(0.3, 0.5, 0.2)));
}
