#include "frame.glsl"

uniform sampler2D noise_map;

in vec3 place_strength;
flat in vec4 look; // tint and roughness
out vec4 share;

void main() {
    float across = place_strength.x;
    // On a hard surface the noise is drawn out into the tread's streaks; on a loose one it breaks the rut up.
    vec2 place = vec2(across * 0.11, place_strength.y * mix(0.012, 0.3, look.a));
    vec4 grain = textureLod(noise_map, place, 0.0) - 0.5;
    float edge = saturate((1.0 - abs(across)) * mix(4.0, 2.2, look.a) + grain.r * 3.0 * look.a - 0.5 * look.a);
    float detail = grain.r * 1.4 + grain.a * saturate(gl_FragCoord.w * 9.0);
    share = vec4(mix(vec3(1.0), look.rgb, saturate(place_strength.z * edge * (0.9 + detail))), 1.0);
#if FORWARD
    share = sqrt(share); // a display's colours are near the root of radiance
#endif
}
