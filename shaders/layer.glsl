// What a transparent thing writes, given its premultiplied radiance.
#include "frame.glsl"

#if FORWARD
// A quick likeness of film.glsl.
vec3 roughly_shown(vec3 exposed) {
    return sqrt(exposed * (1.3 / (1.0 + 0.55 * brightest(exposed))));
}

// The picture already holds a display's colours, which do not add as light does. This is right over a typical
// background, and levels off over a bright one.
vec4 as_layer(vec4 radiance) {
    float passed = saturate(1.0 - radiance.a), typical = 0.06 * white_level * exposure;
    float kept = sqrt(passed);
    vec3 added = roughly_shown(max(radiance.rgb, 0.0) * exposure + passed * typical) - kept * roughly_shown(vec3(typical));
    return vec4(added, 1.0 - kept * saturate(1.0 - 0.4 * brightest(added)));
}
#else
vec4 as_layer(vec4 radiance) {
    return radiance;
}
#endif
