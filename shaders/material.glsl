// What an opaque material's fragment shader is given, and where its surface goes: into the G-buffer, or on the
// forward path straight into the picture.
#include "film.glsl"
#include "surface.glsl"
#include "varyings.glsl"

uniform uint kind;

// What the forward path keeps in alpha. It will scale a display's colours, so it is a root too.
float wet_alpha(float gloss) {
#ifdef ROAD
    return wet_root(gloss);
#else
    return 0.0;
#endif
}

#if !FORWARD
flat in float mover;
layout(location = 0) out uvec2 place_words;
layout(location = 1) out uvec2 look_words;

// `root` is the square root of albedo, and openness.
void write_surface(vec4 root, vec3 normal, float gloss, float glow) {
    uvec4 words = pack_surface(gl_FragCoord.w, root, normal, gloss, glow, kind, mover);
    place_words = words.xw;
    look_words = words.yz;
}
#elif !defined(VERTEX_LIT)
#include "shade.glsl"

out vec4 result;

void write_surface(vec4 root, vec3 normal, float gloss, float glow) {
    Surface surface = surface_of(position_glow.xyz, root, normal, gloss, glow, kind);
    result = vec4(displayed(radiance_of(surface, gl_FragCoord.xy)), wet_alpha(gloss));
}
#endif

// `shade` multiplies the vertex's colour.
#if FORWARD && defined(VERTEX_LIT)
in vec4 lit; // as a display shows it, and how much of that is the surface's own colour
out vec4 result;

void write_shaded(vec3 shade, vec3 normal, float gloss, float glow) {
    result = vec4(lit.rgb * mix(vec3(1.0), shade, lit.a) + grain(gl_FragCoord.xy), wet_alpha(gloss));
}
#else
void write_shaded(vec3 shade, vec3 normal, float gloss, float glow) {
    write_surface(vec4(colour.rgb * shade, colour.a), normal, gloss, glow);
}
#endif
