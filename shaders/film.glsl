// From radiance to a display's colours.
#include "frame.glsl"

const float VIGNETTE = 0.55;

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
    return mix(mix(colour * (1.0 / level), vec3(1.0), bleach) * shown.a, shown.rgb, 0.35);
}

// Close to the sRGB curve for one root, and a little deeper in the shadows.
vec3 encode(vec3 linear) {
    vec3 root = sqrt(linear);
    return root * (1.0 + 0.16 * (1.0 - root));
}

// `exposed` is radiance times exposure, and `place` is in the view, from 0 to 1.
vec3 develop(vec3 exposed, vec2 place) {
    return encode(film(clamp(exposed * (1.0 - VIGNETTE * dot(place - 0.5, place - 0.5)), 0.0, 1000.0)));
}

// Half a byte's step either way, which hides bands.
float grain(vec2 pixel) {
    return (fract(52.98292 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) * (1.0 / 255.0);
}

#if !VERTEX_STAGE
// What the forward path writes for an opaque pixel.
vec3 displayed(vec3 radiance) {
    return develop(radiance * exposure, pixel_place()) + grain(gl_FragCoord.xy);
}
#endif
