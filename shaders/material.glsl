// What an opaque material's fragment shader is given, and where its surface goes: into the G-buffer, or on the
// forward path straight into the picture.
#include "film.glsl"
#include "surface.glsl"
#include "varyings.glsl"

#if !FORWARD
flat in float mover;
out uvec4 words;

// `root` is the square root of albedo, and openness.
void write_surface(vec4 root, vec3 normal, float gloss, float glow) {
    words = pack_surface(gl_FragCoord.w, root, normal, gloss, glow, KIND, mover);
}
#elif !defined(VERTEX_LIT)
#include "shade.glsl"

out vec4 result; // and how wet it is

void write_surface(vec4 root, vec3 normal, float gloss, float glow) {
    Surface surface = surface_of(position_glow.xyz, root, normal, gloss, glow, KIND);
    result = vec4(displayed(radiance_of(surface, gl_FragCoord.xy)), wet_share(KIND, gloss));
}
#endif

// `shade` multiplies the vertex's colour.
#if FORWARD && defined(VERTEX_LIT)
in vec4 lit; // as a display shows it, and how much of that is the surface's own colour
out vec4 result;

void write_shaded(vec3 shade, vec3 normal, float gloss, float glow) {
    result = vec4(lit.rgb * mix(vec3(1.0), shade, lit.a) + grain(gl_FragCoord.xy), wet_share(KIND, gloss));
}
#else
void write_shaded(vec3 shade, vec3 normal, float gloss, float glow) {
    write_surface(vec4(colour.rgb * shade, colour.a), normal, gloss, glow);
}
#endif
