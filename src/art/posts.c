#include "art/posts.h"

#include "art/colour.h"

#define FOOTING_M 1.1f
#define FLAGPOLE_M 8.2f

static bool flies_flags(Theme theme) {
    return theme == THEME_ALPINE || theme == THEME_CAMPUS;
}

void cloth_add(Builder *builder, vec3s foot, vec3s head, vec3s fly, float taper) {
    enum { FOLDS = 4 };
    vec3s middle = glms_vec3_lerp(foot, head, 0.5f);
    vec3s normal = glms_vec3_crossn(fly, glms_vec3_sub(head, foot));
    float length_m = glms_vec3_norm(fly);
    int folds = length_m > 1.6f ? FOLDS : 1;
    for (int face = 0; face < 2; face++) {
        for (int fold = 0; fold <= folds; fold++) {
            float out = (float)fold / folds;
            vec3s wave = v3_along(glms_vec3_scale(fly, out), normal, 0.07f * length_m * out * sinf(7 * out));
            // Light comes through cloth, so both faces lean to the sky.
            vec3s lit = v3_along(v3(0, 0, 0.6f), v3_along(normal, fly, 0.5f * cosf(7 * out) / length_m),
                                 face ? -1 : 1);
            builder->brush.sway = byte_of(out);
            int low =
                builder_vertex(builder, glms_vec3_add(glms_vec3_lerp(foot, middle, taper * out), wave), lit);
            builder_vertex(builder, glms_vec3_add(glms_vec3_lerp(head, middle, taper * out), wave), lit);
            if (fold > 0) {
                builder_face(builder, low - 2, face ? low - 1 : low, face ? low : low - 1);
            }
            if (fold > 0 && taper * out < 1) {
                builder_face(builder, low - 1, low + face, low + 1 - face);
            }
        }
    }
}

// Paper over ribs: brightest round the flame, and deeper in colour towards the rims.
static void add_paper_globe(Builder *builder) {
    enum { RINGS = 7, SIDES = 12 };
    vec2s profile[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float angle = lerp(-1.15f, 1.15f, (float)i / (RINGS - 1));
        profile[i] = v2(0.38f * cosf(angle), 0.44f * sinf(angle));
    }
    int first = builder->mesh.vertex_count;
    builder_lathe(builder, profile, RINGS, SIDES, SHADING_SMOOTH);
    for (int i = 0; i < RINGS * SIDES; i++) {
        float belly = square(square(profile[i / SIDES].x / 0.38f));
        Vertex *vertex = &builder->mesh.vertices[first + i];
        vertex->glow = byte_of(lerp(0.08f, i % 2 ? 0.55f : 1, belly));
        vertex->tint = byte_of(1 - 0.08f * belly);
    }
}

// A paper lantern that hangs from a shepherd's crook.
static Mesh paper_lantern(const RoadArt *art, bool fine, Arena *arena) {
    static const vec2s far_globe[] = {{{0, -0.44f}}, {{0.37f, -0.2f}}, {{0.37f, 0.2f}}, {{0, 0.44f}}};
    static const vec2s cap[] = {{{0, 0.38f}}, {{0.27f, 0.38f}}, {{0.03f, 0.54f}}, {{0.02f, 0.8f}}};
    static const vec2s tassel[] = {{{0, -0.85f}}, {{0.05f, -0.8f}}, {{0.02f, -0.5f}}, {{0.2f, -0.39f}}};
    const float y = LANTERN_REACH_M;
    const float z = LANTERN_HEIGHT_M;
    vec3s crook[8] = {v3(0, 0, -FOOTING_M)};
    for (int i = 1; i < COUNT_OF(crook); i++) {
        float angle = 0.42f * (i - 1);
        crook[i] = v3(0, 0.57f * y * (1 - cosf(angle)), z + 0.2f + 0.9f * sinf(angle));
    }
    const Brush paper = {.colour = colour_from_hex(0xffffff), .glow = 135, .tint = 255};
    Builder builder = builder_start(arena);
    Transform hook = transform_move(builder.transform, v3(0, y, z));
    builder.brush = (Brush){.colour = colour_scale(art->structure, 1.3f), .gloss = 120};
    if (!fine) {
        builder_tube(&builder, (vec3s[]){crook[0], crook[2], crook[4], crook[7]}, 4, 0.075f, 3);
        builder.transform = hook;
        builder.brush = paper;
        builder_lathe(&builder, far_globe, COUNT_OF(far_globe), 4, SHADING_SMOOTH);
        return builder.mesh;
    }
    builder_tube(&builder, crook, COUNT_OF(crook), 0.055f, 5);
    builder_cylinder(&builder, crook[0], v3(0, 0, 0.9f), 0.2f, 0.1f, 5, SHADING_SMOOTH);
    builder.transform = hook;
    builder_lathe(&builder, cap, COUNT_OF(cap), 6, SHADING_SMOOTH);
    builder_lathe(&builder, tassel, COUNT_OF(tassel), 6, SHADING_SMOOTH);
    builder.brush = paper;
    add_paper_globe(&builder);
    return builder.mesh;
}

// A carriage lamp on a bracket, on a pole of iron or of wood.
static Mesh street_lamp(const ThemeArt *art, bool fine, Arena *arena) {
    static const vec2s glass[] = {{{0, -0.34f}}, {{0.17f, -0.32f}}, {{0.29f, 0.22f}}};
    static const vec2s hood[] = {{{0, 0.22f}}, {{0.42f, 0.2f}}, {{0.08f, 0.48f}}, {{0.03f, 0.75f}}};
    bool iron = art->theme == THEME_CAMPUS;
    float bracket_m = LANTERN_HEIGHT_M + 0.75f;
    float top_m = flies_flags(art->theme) ? FLAGPOLE_M : bracket_m + 0.5f;
    Builder builder = builder_start(arena);
    builder.brush = (Brush){.colour = iron ? art->town.metal : art->town.timber, .gloss = iron ? 130 : 30};
    builder_lathe(&builder, (vec2s[]){v2(0.14f, -FOOTING_M), v2(iron ? 0.05f : 0.08f, top_m)}, 2,
                  fine ? 6 : 3, SHADING_SMOOTH);
    builder_tube(&builder, (vec3s[]){v3(0, 0, bracket_m), v3(0, LANTERN_REACH_M + 0.15f, bracket_m)}, 2,
                 0.055f, 3);
    if (fine) {
        builder_strut(&builder, v3(0, 0, bracket_m - 0.9f), v3(0, 0.9f, bracket_m), 0.04f);
        builder_cylinder(&builder, v3(0, 0, -1), v3(0, 0, 1.2f), 0.24f, 0.14f, 6, SHADING_SMOOTH);
    }
    builder.transform = transform_move(builder.transform, v3(0, LANTERN_REACH_M, LANTERN_HEIGHT_M));
    builder.brush = (Brush){.colour = art->town.metal, .gloss = 130};
    builder_lathe(&builder, hood + !fine, fine ? COUNT_OF(hood) : 2, 4, SHADING_FLAT);
    builder.brush = (Brush){.colour = colour_from_hex(0xffffff), .gloss = 220, .glow = 135, .tint = 255};
    builder_lathe(&builder, glass + !fine, COUNT_OF(glass) - !fine, 4, SHADING_FLAT);
    return builder.mesh;
}

Mesh lantern_build(const ThemeArt *art, bool fine, Arena *arena) {
    return art->theme == THEME_NIGHT ? paper_lantern(&art->road, fine, arena) : street_lamp(art, fine, arena);
}

Mesh lantern_flag_build(Theme theme, Arena *arena) {
    const Brush dyed = {.colour = colour_from_hex(0xffffff), .tint = 255};
    const Brush plain = {.colour = colour_from_hex(0xf4f0e8)};
    Builder builder = builder_start(arena);
    if (theme == THEME_ALPINE) {
        builder.brush = dyed;
        cloth_add(&builder, v3(0, 0, FLAGPOLE_M - 1.3f), v3(0, 0, FLAGPOLE_M - 0.1f), v3(0.7f, 3.2f, -0.3f),
                  1);
        builder.brush = plain;
        cloth_add(&builder, v3(0, 0, FLAGPOLE_M - 2.2f), v3(0, 0, FLAGPOLE_M - 1.4f), v3(0.5f, 2.3f, -0.3f),
                  1);
    }
    for (int side = -1; theme == THEME_CAMPUS && side <= 1; side += 2) {
        const float hems_m[] = {5.3f, 5.75f, 5.95f, FLAGPOLE_M - 0.3f};
        for (int band = 0; band < 3; band++) {
            builder.brush = band == 1 ? plain : dyed;
            cloth_add(&builder, v3(0, side * 0.12f, hems_m[band]), v3(0, side * 0.12f, hems_m[band + 1]),
                      v3(0, side * 0.85f, 0), 0);
        }
    }
    return builder.mesh;
}

static void add_bunting(Builder *builder, const Palette *colours, const vec3s *wire, int knots) {
    for (int i = 0; i < 2 * (knots - 1); i++) {
        float from = i % 2 * 0.5f;
        builder->brush = (Brush){.colour = colours->colours[i % colours->count]};
        cloth_add(builder, glms_vec3_lerp(wire[i / 2], wire[i / 2 + 1], from + 0.03f),
                  glms_vec3_lerp(wire[i / 2], wire[i / 2 + 1], from + 0.47f), v3(0.15f, 0, -0.85f), 1);
    }
}

Mesh garland_build(const ThemeArt *art, Arena *arena) {
    enum { KNOTS = 17 };
    static const vec2s bulb[] = {{{0, -0.5f}}, {{0.16f, -0.39f}}, {{0.16f, -0.17f}}, {{0, -0.02f}}};
    const float top_m = 8;
    const float sag_m = 1.7f;
    Builder builder = builder_start(arena);
    vec3s wire[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        float across = 2.0f * i / (KNOTS - 1) - 1;
        wire[i] = v3(0, across * GARLAND_HALF_SPAN_M, top_m - sag_m * (1 - square(across)));
    }
    builder.brush = (Brush){.colour = art->town.metal, .gloss = 120};
    builder_tube(&builder, wire, KNOTS, 0.025f, 3);
    for (int side = -1; side <= 1; side += 2) {
        float y = side * GARLAND_HALF_SPAN_M;
        builder_strut(&builder, v3(0, y, -FOOTING_M), v3(0, y, top_m + 0.3f), 0.09f);
    }
    if (flies_flags(art->theme)) {
        add_bunting(&builder, &art->town.flags, wire, KNOTS);
        return builder.mesh;
    }
    for (int i = 1; i + 1 < KNOTS; i++) {
        builder.brush =
            (Brush){.colour = colour_from_hex(0xffffff), .glow = 140, .tint = i % 2 ? 255 : 190, .sway = 70};
        builder.transform = transform_scale(transform_move(transform_identity(), wire[i]),
                                            glms_vec3_broadcast(i % 2 ? 1.15f : 0.7f));
        builder_lathe(&builder, bulb, COUNT_OF(bulb), 5, SHADING_SMOOTH);
    }
    return builder.mesh;
}
