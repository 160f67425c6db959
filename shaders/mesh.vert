#include "facade.glsl"
#include "instance.glsl"

// See varyings.glsl.
out vec4 colour, normal_gloss, position_glow;
out vec2 uv;
flat out float presence, layer, mover;
invariant gl_Position; // the mirror pass must meet the depths that the geometry pass left

// The square root of the linear value.
vec3 root_of_srgb(vec3 encoded) {
    return sqrt(encoded * (0.0125 + encoded * (0.6822 + encoded * 0.3053)));
}

#if defined(TEXTURED) || defined(FACADE)
// For each Texture up to rock: the size of its tile.
const float TILES_M[7] = float[](1.0, 2.4, 3.6, 2.6, 2.4, 3.2, 7.0);

// Courses run level across a face, however it leans.
vec2 place_on_face(float picture) {
    vec3 position = vertex_position * instance_scale.xyz;
    vec3 normal = unit(vertex_normal * instance_scale.yzx * instance_scale.zxy);
    vec3 right = unit(abs(normal.z) < 0.98 ? vec3(-normal.y, normal.x, 0.0) : vec3(1.0, 0.0, 0.0));
    return vec2(dot(position, right), dot(position, cross(normal, right))) /
           TILES_M[min(int(picture), 6)];
}
#endif

#ifdef FACADE
out vec2 bay;
flat out float darkness;
flat out vec4 opening, bars, trim, room, panes;

void describe_facade() {
    int kind = int(vertex_texture.a * 255.0 + 0.5);
    Pattern pattern = PATTERNS[kind & 31];
    opening = pattern.opening;
    bars = pattern.bars;
    trim = pattern.trim;
    room = pattern.room;
    vec3 root = root_of_srgb(vertex_texture.rgb);
    panes = vec4(root * root, vertex_finish.z);
    darkness = instance_tint.a;
    bay = vertex_uv;
    layer = float(kind >> 5);
    uv = place_on_face(layer);
}
#endif

#ifdef PANEL
flat out vec4 strokes, neon;
flat out vec3 half_size_ribs;

// For each PanelPattern: half the widths of its band, outline, chevron and lattice.
const vec4 STROKES[8] = vec4[](vec4(0.0), vec4(0.05, 0.0, 0.0, 0.0), vec4(0.0, 0.025, 0.0, 0.0),
                               vec4(0.0, 0.06, 0.0, 0.012), vec4(0.0), vec4(0.0, 0.05, 0.0, 0.0),
                               vec4(0.0, 0.0, 0.09, 0.0), vec4(99.0, 0.0, 0.0, 0.0));

void describe_panel(vec3 tint) {
    int pattern = int(vertex_texture.z * 255.0 + 0.5);
    strokes = STROKES[pattern & 7];
    half_size_ribs = vec3(vertex_texture.xy * (255.0 / 32.0), float(pattern == 4 || pattern == 5));
    neon = vec4(tint, instance_position.w);
}
#endif

#ifdef VERTEX_LIT
#include "damp.glsl"
#include "film.glsl"
#include "shade.glsl"

uniform uint kind;

out vec4 lit; // see material.glsl

// A vertex outside the view takes the lamps of the nearest cell within it.
void light_vertex() {
    vec3 position = position_glow.xyz;
    vec2 place = clamp(0.5 + 0.5 * gl_Position.xy / max(gl_Position.w, NEAR_M), 0.0, 1.0);
    vec4 root = colour;
    float gloss = normal_gloss.w;
#ifdef ROAD
    root.rgb *= damp_shade(usual_damp());
    gloss = damp_gloss(gloss, usual_damp());
#endif
    Surface surface = surface_of(position, root, normal_gloss.xyz, gloss, position_glow.w, kind);
    lit = vec4(develop(radiance_of(surface, place / pixel_size) * exposure, place), clearness(position, length(position)));
}
#endif

void main() {
    relay_frame();
    vec3 position = placed_position();
    vec3 tint = root_of_srgb(instance_tint.rgb);
    colour = vec4(root_of_srgb(vertex_colour.rgb) * mix(vec3(1.0), tint, vertex_finish.z), vertex_colour.a);
    // Normals scale by the inverse; this is that, times the determinant.
    normal_gloss = vec4(unit(turn(vertex_normal * instance_scale.yzx * instance_scale.zxy)), vertex_finish.x);
    position_glow = vec4(position, vertex_finish.y * instance_position.w);
    layer = vertex_texture.x;
#if defined(FACADE)
    describe_facade();
#elif defined(TEXTURED)
    uv = place_on_face(layer);
#else
    uv = vertex_uv;
#endif
#ifdef PANEL
    describe_panel(tint);
#endif
    mover = instance_scale.w;
    presence = instance_tint.a;
    gl_Position = projection * vec4(position, 1.0);
#ifdef VERTEX_LIT
    light_vertex();
#endif
}
