#include "art/mason.h"

#include "art/colour.h"
#include "art/survey.h"

#define PLINTH_M 0.8f
#define LIT_WINDOW_SHARE 0.35f
#define WIDEST_LIT_PANE_M 4.0f
// A whole wall that mirrored as much as a window would vanish against the sky.
enum { GLASS_GLOSS = 245, CURTAIN_GLOSS = 230, ARCH_STEPS = 5 };

void mason_use(Mason *mason, Stuff stuff) {
    const TownArt *art = mason->art;
    const Brush brushes[] = {
        [STUFF_BRICK] = {.colour = colour_from_hex(0xffffff), .tint = 255, .texture = TEXTURE_BRICK},
        [STUFF_STONE] = {.colour = art->stone, .gloss = 30, .texture = TEXTURE_ASHLAR},
        [STUFF_SLATE] = {.colour = art->slate, .gloss = 90, .texture = TEXTURE_SLATE},
        [STUFF_COPPER] = {.colour = art->copper, .gloss = 110},
        [STUFF_TIMBER] = {.colour = art->timber, .gloss = 30, .texture = TEXTURE_PLANKS},
        [STUFF_METAL] = {.colour = art->metal, .gloss = 120},
    };
    mason->builder.brush = brushes[stuff];
}

// Far away, layers must lie further apart for the depth buffer to tell which is in front.
static float proud_m(const Mason *mason, float out_m) {
    return out_m * (1 + mason->lod);
}

void mason_panel(Mason *mason, vec2s foot, vec2s size, float out_m) {
    float x = proud_m(mason, out_m);
    float left = foot.x - size.x / 2;
    float right = foot.x + size.x / 2;
    builder_quad(&mason->builder, v3(x, left, foot.y), v3(x, right, foot.y), v3(x, right, foot.y + size.y),
                 v3(x, left, foot.y + size.y));
}

void mason_arched_panel(Mason *mason, vec2s foot, vec2s size, float out_m) {
    float x = proud_m(mason, out_m);
    float radius = size.x / 2;
    int steps = mason->lod == LOD_NEAR ? ARCH_STEPS : 2;
    Builder *builder = &mason->builder;
    int first = builder_vertex(builder, v3(x, foot.x - radius, foot.y), v3(1, 0, 0));
    builder_vertex(builder, v3(x, foot.x + radius, foot.y), v3(1, 0, 0));
    for (int i = 0; i <= steps; i++) {
        float angle = PI * i / steps;
        vec3s point = v3(x, foot.x + radius * cosf(angle), foot.y + size.y + radius * (sinf(angle) - 1));
        int corner = builder_vertex(builder, point, v3(1, 0, 0));
        builder_face(builder, first, corner - 1, corner);
    }
}

void mason_slab(Mason *mason, Stuff stuff, vec3s floor, vec3s size) {
    mason_use(mason, stuff);
    builder_box(&mason->builder, v3(floor.x, floor.y, floor.z + size.z / 2), size);
}

// From 0 to 1, and the same for a pane at every level of detail.
static float quirk_of(const Mason *mason, vec2s foot, uint32_t seed) {
    vec3s place = transform_point(mason->builder.transform, v3(0, foot.x, foot.y));
    return mottle(seed, roundf(place.x + 3 * place.y), roundf(place.z));
}

static void add_pane(Mason *mason, Glazing glazing, vec2s foot, vec2s size, float out_m) {
    bool arched = glazing == GLAZING_ARCHED && mason->lod <= LOD_MIDDLE;
    (arched ? mason_arched_panel : mason_panel)(mason, foot, size, out_m);
}

static void light_room(const Mason *mason, Glazing glazing, vec2s foot, vec2s size) {
    Mason lighter = {.builder = *mason->rooms, .lod = mason->lod};
    lighter.builder.transform = mason->builder.transform;
    lighter.builder.brush = (Brush){.colour = mason->art->lamplight,
                                    .gloss = GLASS_GLOSS,
                                    .glow = byte_of(0.4f + 0.6f * quirk_of(mason, foot, 3)),
                                    .texture = TEXTURE_PANE};
    add_pane(&lighter, glazing, foot, size, 0.08f);
    *mason->rooms = lighter.builder;
}

// No two panes lie quite in one plane, so each mirrors its own piece of the sky.
static void add_glass(Mason *mason, Glazing glazing, vec2s foot, vec2s size) {
    Mesh *mesh = &mason->builder.mesh;
    bool curtain = glazing == GLAZING_CURTAIN;
    Colour glass = curtain ? colour_from_hex(0xe0e0e0) : mason->art->glass;
    glass = colour_scale(glass, lerp(curtain ? 0.86f : 0.65f, 1.14f, quirk_of(mason, foot, 0)));
    vec3s tilt = v3(0, 0, 0.1f * quirk_of(mason, foot, 1));
    mason->builder.brush = (Brush){.colour = glass,
                                   .gloss = curtain ? CURTAIN_GLOSS : GLASS_GLOSS,
                                   .tint = curtain ? 255 : 0,
                                   .texture = TEXTURE_PANE};
    int first = mesh->vertex_count;
    add_pane(mason, glazing, foot, size, 0.06f);
    for (Vertex *vertex = &mesh->vertices[first]; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        // The lintel shades the top of a window.
        float shade = ramp(0, size.y, vertex->position.z - mesh->vertices[first].position.z);
        vertex->colour = colour_scale(glass, 1 - (curtain ? 0.12f : 0.5f) * shade);
        vertex->normal = glms_vec3_normalize(glms_vec3_add(vertex->normal, tilt));
    }
    if (size.x < WIDEST_LIT_PANE_M && quirk_of(mason, foot, 2) < LIT_WINDOW_SHARE) {
        light_room(mason, glazing, foot, size);
    }
}

static void add_window(Mason *mason, Glazing glazing, vec2s foot, vec2s size) {
    if (mason->lod <= LOD_MIDDLE) {
        bool shuttered = glazing == GLAZING_SHUTTERED;
        mason_use(mason, STUFF_STONE);
        mason->builder.brush.colour = shuttered ? mason->art->copper : mason->art->stone;
        vec2s surround = shuttered ? v2(2 * size.x, size.y + 0.1f) : v2(size.x + 0.36f, size.y + 0.5f);
        (glazing == GLAZING_ARCHED ? mason_arched_panel : mason_panel)(
            mason, v2(foot.x, foot.y - (shuttered ? 0.05f : 0.2f)), surround, 0.035f);
    }
    add_glass(mason, glazing, foot, size);
    if (mason->lod == LOD_NEAR) {
        mason_use(mason, STUFF_STONE);
        mason_panel(mason, foot, v2(0.09f, size.y), 0.1f);
        mason_panel(mason, v2(foot.x, foot.y + 0.6f * size.y), v2(size.x, 0.09f), 0.1f);
    }
}

static void add_windows(Mason *mason, const Wing *wing, float width_m) {
    int bays = max_int((int)(width_m / 3.3f), 1);
    float pitch_m = (width_m - 0.8f) / bays;
    float share = wing->glazing == GLAZING_SHUTTERED ? 0.45f : 0.6f;
    vec2s size = v2((wing->glazing == GLAZING_SHUTTERED ? 0.3f : 0.46f) * pitch_m, share * wing->storey_m);
    // On the horizon, windows side by side are drawn as one.
    int stride = mason->lod == LOD_HORIZON ? min_int(bays, 3) : 1;
    for (int storey = 0; storey < wing->storeys; storey++) {
        for (int bay = 0; bay + stride <= bays; bay += stride) {
            vec2s foot = v2((bay + stride / 2.0f - bays / 2.0f) * pitch_m, (storey + 0.26f) * wing->storey_m);
            add_window(mason, wing->glazing, foot, v2(size.x * stride, size.y));
        }
    }
}

// Unbroken bands of glass, parted by mullions.
static void add_bands(Mason *mason, const Wing *wing, float width_m) {
    bool curtain = wing->glazing == GLAZING_CURTAIN;
    float span_m = width_m - (curtain ? 0.5f : 3);
    int bays = max_int((int)(span_m / 2.6f), 1);
    int panes = mason->lod <= LOD_MIDDLE ? bays : 2;
    for (int storey = 0; storey < wing->storeys; storey++) {
        float sill_m = (storey + (curtain ? 0.06f : 0.3f)) * wing->storey_m;
        vec2s size = v2(span_m / panes, (curtain ? 0.86f : 0.5f) * wing->storey_m);
        for (int pane = 0; pane < panes; pane++) {
            add_glass(mason, wing->glazing, v2((pane + 0.5f - panes / 2.0f) * size.x, sill_m), size);
        }
    }
    mason_use(mason, curtain ? wing->stuff : STUFF_STONE);
    for (int bay = 0; mason->lod <= LOD_FAR && bay <= bays; bay += curtain ? 1 : 2) {
        mason_panel(mason, v2((bay - bays / 2.0f) * span_m / bays, 0),
                    v2(curtain ? 0.14f : 0.4f, wing->storeys * wing->storey_m), 0.1f);
    }
}

// Darker towards the ground, and under the eaves.
static void add_wall(Mason *mason, const Wing *wing, float width_m) {
    float top_m = wing->storeys * wing->storey_m;
    bool grounded = wing->floor.z <= 0;
    const vec2s courses[] = {v2(grounded ? -FOUNDATION_M : 0, grounded ? 0.3f : 1), v2(0.4f * top_m, 1),
                             v2(top_m, 0.8f)};
    Builder *builder = &mason->builder;
    mason_use(mason, wing->stuff);
    for (int i = 0; i < COUNT_OF(courses); i++) {
        builder->brush.colour.a = byte_of(courses[i].y);
        int left = builder_vertex(builder, v3(0, -width_m / 2, courses[i].x), v3(1, 0, 0));
        builder_vertex(builder, v3(0, width_m / 2, courses[i].x), v3(1, 0, 0));
        if (i > 0) {
            builder_face(builder, left - 2, left - 1, left + 1);
            builder_face(builder, left - 2, left + 1, left);
        }
    }
    if (wing->glazing == GLAZING_RIBBON || wing->glazing == GLAZING_CURTAIN) {
        add_bands(mason, wing, width_m);
    } else if (wing->glazing != GLAZING_NONE) {
        add_windows(mason, wing, width_m);
    }
}

static void add_course(Mason *mason, const Wing *wing, float from_m, float height_m, float out_m) {
    mason_slab(mason, STUFF_STONE, v3_along(wing->floor, v3(0, 0, 1), from_m),
               v3(wing->size.x + 2 * out_m, wing->size.y + 2 * out_m, height_m));
}

float mason_wing(Mason *mason, Wing wing) {
    Transform parent = mason->builder.transform;
    for (int face = 0; face < 4; face++) {
        Transform turned = transform_turn(transform_move(parent, wing.floor), v3(0, 0, 1), face * PI / 2);
        mason->builder.transform = transform_move(turned, v3(wing.size.raw[face % 2] / 2, 0, 0));
        add_wall(mason, &wing, wing.size.raw[1 - face % 2]);
    }
    mason->builder.transform = parent;
    float height_m = wing.storeys * wing.storey_m;
    if (mason->lod == LOD_HORIZON && wing.stuff == STUFF_BRICK) {
        return wing.floor.z + height_m;
    }
    if (wing.stuff != STUFF_TIMBER) {
        add_course(mason, &wing, height_m - 0.1f, 0.55f, 0.3f);
    }
    if (wing.stuff == STUFF_BRICK && mason->lod <= LOD_MIDDLE) {
        if (wing.floor.z <= 0) {
            add_course(mason, &wing, -FOUNDATION_M, FOUNDATION_M + PLINTH_M, 0.16f);
        }
        if (wing.storeys > 1) {
            add_course(mason, &wing, wing.storey_m, 0.25f, 0.1f);
        }
    }
    return wing.floor.z + height_m + (wing.stuff == STUFF_TIMBER ? 0 : 0.45f);
}

void mason_roof(Mason *mason, Roof roof) {
    const float thickness_m = 0.3f;
    Builder *builder = &mason->builder;
    Transform parent = builder->transform;
    vec2s wall = glms_vec2_scale(roof.size, 0.5f);
    vec2s edge = glms_vec2_adds(wall, roof.overhang_m);
    float ridge_m = glm_max(edge.y - roof.hip_m, 0);
    float hem_m = roof.hip_m > 0 ? 0 : -roof.rise_m * roof.overhang_m / wall.x;
    vec3s lift = v3(0, 0, roof.hip_m > 0 ? 0 : thickness_m);
    for (int half = 0; half < 2; half++) {
        builder->transform = transform_turn(transform_move(parent, roof.eaves), v3(0, 0, 1),
                                            half * PI + roof.crosswise * PI / 2);
        const vec3s under[] = {v3(edge.x, -edge.y, hem_m), v3(edge.x, edge.y, hem_m),
                               v3(0, ridge_m, roof.rise_m), v3(0, -ridge_m, roof.rise_m)};
        vec3s over[4];
        for (int i = 0; i < 4; i++) {
            over[i] = glms_vec3_add(under[i], lift);
        }
        mason_use(mason, roof.stuff);
        builder_quad(builder, over[0], over[1], over[2], over[3]);
        if (roof.hip_m > 0) {
            builder_triangle(builder, under[1], v3(-edge.x, edge.y, 0), under[2]);
            continue;
        }
        if (mason->lod <= LOD_MIDDLE) {
            builder_quad(builder, under[3], under[2], under[1], under[0]);
        }
        mason_use(mason, roof.gable == STUFF_TIMBER ? STUFF_TIMBER : STUFF_STONE);
        // Boards along the eaves and up both rakes.
        for (int i = 0; mason->lod <= LOD_FAR && i < 3; i++) {
            builder_quad(builder, under[(i + 3) % 4], under[i], over[i], over[(i + 3) % 4]);
        }
        mason_use(mason, roof.gable);
        builder_triangle(builder, v3(wall.x, wall.y, 0), v3(-wall.x, wall.y, 0), v3(0, wall.y, roof.rise_m));
    }
    builder->transform = parent;
}

void mason_door(Mason *mason, vec3s threshold, vec2s size) {
    Transform parent = mason->builder.transform;
    mason_slab(mason, STUFF_STONE, v3_along(threshold, v3(0, 0, -1), FOUNDATION_M),
               v3(0.9f, size.x + 1.4f, FOUNDATION_M + size.y + 0.7f));
    mason->builder.transform = transform_move(parent, v3_along(threshold, v3(1, 0, 0), 0.45f));
    mason_use(mason, STUFF_TIMBER);
    mason_arched_panel(mason, v2(0, 0), size, 0.04f);
    mason->builder.transform = parent;
}

void mason_banner(Mason *mason, vec3s top, float length_m) {
    Builder *builder = &mason->builder;
    Transform parent = builder->transform;
    builder->transform = transform_scale(transform_move(parent, top), glms_vec3_broadcast(length_m));
    builder->brush = (Brush){.colour = mason->art->flags.colours[0]};
    builder_quad(builder, v3(0, -0.13f, -1), v3(0, 0, -0.9f), v3(0, 0, 0), v3(0, -0.13f, 0));
    builder_quad(builder, v3(0, 0, -0.9f), v3(0, 0.13f, -1), v3(0, 0.13f, 0), v3(0, 0, 0));
    if (mason->lod <= LOD_MIDDLE) {
        builder->brush = (Brush){.colour = mason->art->flags.colours[1]};
        builder_quad(builder, v3(0.01f, 0, -0.55f), v3(0.01f, 0.09f, -0.4f), v3(0.01f, 0, -0.25f),
                     v3(0.01f, -0.09f, -0.4f));
    }
    builder->transform = parent;
}
