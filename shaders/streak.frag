#include "gbuffer.glsl"
#include "layer.glsl"

in vec2 corner;
flat in vec3 colour;
flat in vec3 lamp;
out vec4 radiance;

#if FORWARD
// Only its depth is known. Blending multiplies by how wet it really is.
Surface surface_below(vec3 ray) {
    vec3 position = ray * depth_at(pixel_place());
    return surface_of(position, vec4(0.0), cross(dFdy(position), dFdx(position)) * 1e3, 1.0, 0.0, KIND_ROAD);
}
#else
Surface surface_below(vec3 ray) {
    return unpack_surface(words_at(pixel_place()), ray);
}
#endif

void main() {
    Surface surface = surface_below(ray_through(pixel_place()));
    vec3 direction = unit(surface.position);
    vec3 to_lamp = unit(lamp - surface.position);
    // A mirror shows the lamp where the ray leaves as steeply as it came; a rough one, round about there.
    float incoming = -dot(direction, surface.normal);
    float miss = dot(to_lamp, surface.normal) - incoming;
    float along = square(1.0 / (1.0 + square(miss * 5.0))) * saturate(dot(to_lamp, direction) * 3.0);
    float across = square(max(1.0 - square(corner.x), 0.0)) / (1.0 + 5.0 * square(corner.x));
    float fresnel = square(1.0 - saturate(incoming));
    float wet = surface.kind == KIND_ROAD ? square(wet_root(surface.gloss)) : 0.0;
    float share = 1.1 * wet * along * across * fresnel * ease(-1.0, -0.72, corner.y);
    radiance = as_layer(vec4(colour * share, 0.0));
}
