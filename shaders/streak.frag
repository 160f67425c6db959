#include "surface.glsl"

uniform usampler2D surfaces;

in vec2 corner;
flat in vec3 colour;
flat in vec3 lamp;
out vec4 radiance;

void main() {
    Surface surface = unpack_surface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0),
                                     ray_through(gl_FragCoord.xy * pixel_size));
    vec3 direction = unit(surface.position);
    vec3 to_lamp = unit(lamp - surface.position);
    // A mirror shows the lamp where the ray leaves as steeply as it came; a rough one, round about there.
    float incoming = -dot(direction, surface.normal);
    float miss = dot(to_lamp, surface.normal) - incoming;
    float along = square(1.0 / (1.0 + square(miss * 5.0))) * saturate(dot(to_lamp, direction) * 3.0);
    float across = square(max(1.0 - square(corner.x), 0.0)) / (1.0 + 5.0 * square(corner.x));
    float wet = surface.kind == KIND_ROAD ? square(saturate(surface.gloss * 1.45 - 0.1)) : 0.0;
    float fresnel = square(1.0 - saturate(incoming));
    radiance = vec4(colour * (1.1 * wet * along * across * fresnel * smoothstep(-1.0, -0.72, corner.y)), 0.0);
}
