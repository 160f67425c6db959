#include "art/car_body.h"

#include "art/car_part.h"
#include "art/car_shell.h"
#include "art/car_stencil.h"

#define ARCH_LIP_M 0.028f
// A well reaches this far inside its tyre, which leaves room to steer.
#define WELL_ROOM_M 0.16f
#define GLASS_OPACITY 170

static const int arch_segments[DETAIL_COUNT] = {12, 6, 4};

static const struct {
    Layer layer;
    uint32_t colour;
    uint8_t gloss, glow, tint;
} finishes[FINISH_COUNT] = {
    [FINISH_PAINT] = {LAYER_PAINT, 0xffffff, .gloss = 170, .glow = 255, .tint = 255},
    [FINISH_STRIPE] = {LAYER_STRIPES, 0xffffff, .gloss = 170, .glow = 255, .tint = 255},
    [FINISH_SEAM] = {LAYER_PAINT, 0x585858, .gloss = 40, .tint = 255},
    [FINISH_WHITE] = {LAYER_PAINT, 0xf0ede4, .gloss = 150, .glow = 255},
    [FINISH_BLACK] = {LAYER_PAINT, 0x15161a, .gloss = 190},
    [FINISH_PLASTIC] = {LAYER_TRIM, 0x1e2026, .gloss = 80},
    [FINISH_CAVITY] = {LAYER_TRIM, 0x0a0a0c, .gloss = 0},
    [FINISH_METAL] = {LAYER_TRIM, 0xb8bcc4, .gloss = 200},
    [FINISH_RED] = {LAYER_TRIM, 0xc8202a, .gloss = 60},
    [FINISH_CLOTH] = {LAYER_TRIM, 0x50535e, .gloss = 0},
    [FINISH_GLASS] = {LAYER_GLASS, 0x0c141c, .gloss = 245},
    [FINISH_HEADLAMP] = {LAYER_TRIM, 0xfff1d6, .gloss = 200, .glow = 255},
    [FINISH_AMBER] = {LAYER_TRIM, 0xff8a14, .gloss = 200, .glow = 50},
    [FINISH_TAIL_LAMP] = {LAYER_TAIL_LAMPS, 0xff0a06, .gloss = 40, .glow = 255},
    [FINISH_REVERSE_LAMP] = {LAYER_REVERSE_LAMPS, 0xc4c8d0, .gloss = 200, .glow = 255},
    [FINISH_YELLOW] = {LAYER_PAINT, 0xffbe0a, .gloss = 170, .glow = 255},
    [FINISH_SIGN] = {LAYER_TRIM, 0xffe08a, .gloss = 100, .glow = 40},
    [FINISH_NEON] = {LAYER_NEON, 0xffffff, .gloss = 100, .glow = 255, .tint = 255},
};

typedef struct {
    Builder layers[LAYER_COUNT];
    const CarDesign *design;
    Chassis chassis;
    Detail detail;
    Arena *arena;
} Workshop;

// The builder of the finish's layer, holding its brush.
static Builder *builder_for(Workshop *shop, Finish finish) {
    // From far away nothing can be seen through a window, so it need not be blended.
    if (finish == FINISH_GLASS && shop->detail == DETAIL_FAR) {
        finish = FINISH_BLACK;
    }
    Builder *builder = &shop->layers[finishes[finish].layer];
    builder->brush = (Brush){colour_from_hex(finishes[finish].colour), .gloss = finishes[finish].gloss,
                             .glow = finishes[finish].glow, .tint = finishes[finish].tint};
    if (finish == FINISH_GLASS) {
        builder->brush.colour.a = GLASS_OPACITY;
    }
    return builder;
}

// Copies the faces in the builder's brush. A `facing` of -1 turns them to face inwards.
static void add_skin(Builder *builder, const Mesh *skin, int facing) {
    int *copies = ARENA_ARRAY(builder->arena, int, skin->vertex_count); // each index plus one
    for (int i = 0; i < skin->index_count; i += 3) {
        int face[3];
        for (int corner = 0; corner < 3; corner++) {
            uint32_t index = skin->indices[i + corner];
            if (copies[index] == 0) {
                const Vertex *vertex = &skin->vertices[index];
                copies[index] =
                    1 + builder_vertex(builder, vertex->position, glms_vec3_scale(vertex->normal, facing));
            }
            face[corner] = copies[index] - 1;
        }
        builder_face(builder, face[1 - facing], face[1], face[1 + facing]);
    }
}

// The way from the hub to a point of an arch, from its front foot over the top to its rear foot. The two
// feet hang straight down to the sill.
static vec2s arch_direction(int point, int count, float squareness) {
    float angle = PI * clamp_int(point - 1, 0, count - 3) / (count - 3);
    vec2s round = v2(cosf(angle), sinf(angle));
    float power = lerp(2, 5, squareness);
    return glms_vec2_divs(round, powf(powf(fabsf(round.x), power) + powf(fabsf(round.y), power), 1 / power));
}

// The place on the body's flank at `to`, or the first one on the way back to `from` if `to` is off it.
static vec3s on_flank(const Mesh *skin, vec2s from, vec2s to, float min_reach_m) {
    enum { TRIES = 16 };
    vec2s at = to;
    for (int i = 1; i <= TRIES && stencil_reach_m(skin, at) < min_reach_m; i++) {
        at = glms_vec2_lerp(to, from, (float)i / TRIES);
    }
    return v3(at.x, fmaxf(stencil_reach_m(skin, at), min_reach_m), at.y);
}

static float sill_height_m(const Mesh *skin, float x, float min_reach_m) {
    return on_flank(skin, v2(x, 0.4f), v2(x, 0.1f), min_reach_m).z;
}

// Adds a wheel's well and flare, and returns the opening to cut for them.
static Patch add_arch(Workshop *shop, const Mesh *skin, float hub_x) {
    const ArchStyle *style = &shop->design->arch;
    vec2s hub = v2(hub_x, shop->chassis.wheel_radius_m);
    float radius = hub.y + style->gap_m;
    float outer_y = (shop->chassis.axle_width_m + shop->design->wheel.width_m) / 2;
    float inner_y = outer_y - shop->design->wheel.width_m - WELL_ROOM_M;
    float flank_y = outer_y - 0.2f;
    int count = arch_segments[shop->detail] + 3;

    Patch opening = {.view = VIEW_SIDE, .beyond_m = inner_y, .point_count = count};
    vec3s well[3 * CAR_MAX_POINTS];
    vec3s flare[4 * CAR_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        vec2s way = arch_direction(i, count, style->squareness / 4);
        vec2s edge = glms_vec2_add(hub, glms_vec2_scale(way, radius));
        vec2s lip = glms_vec2_add(hub, glms_vec2_scale(way, radius + ARCH_LIP_M));
        vec2s root = glms_vec2_add(
            hub, glms_vec2_scale(arch_direction(i, count, style->squareness), radius + style->flare_m));
        bool foot = i == 0 || i == count - 1;
        if (foot) {
            edge.y = lip.y = sill_height_m(skin, edge.x, flank_y);
            root.y = sill_height_m(skin, root.x, flank_y);
        }
        opening.points[i] = v2(edge.x, foot ? 0 : edge.y);
        well[i] = v3(hub.x, inner_y, 0.15f);
        well[count + i] = v3(edge.x, inner_y, edge.y);
        well[2 * count + i] = flare[i] = v3(edge.x, outer_y, edge.y);
        flare[count + i] = flare[2 * count + i] = v3(lip.x, outer_y, lip.y);
        flare[3 * count + i] = on_flank(skin, lip, root, flank_y);
        flare[3 * count + i].y -= 0.004f;
    }
    builder_loft(builder_for(shop, FINISH_CAVITY), (Loft){well, 3, count, .shading = SHADING_SMOOTH});
    builder_loft(builder_for(shop, style->finish), (Loft){flare, 4, count, .shading = SHADING_SMOOTH});
    return opening;
}

static Mesh cut_arches(Workshop *shop, Mesh skin) {
    for (int end = -1; end <= 1; end += 2) {
        Patch opening = add_arch(shop, &skin, end * shop->chassis.wheelbase_m / 2);
        skin = stencil_cut(&skin, &opening, NULL, shop->arena);
    }
    return skin;
}

// The inside of the roof and the pillars, which shows through the windows.
static void add_lining(Workshop *shop) {
    const Shell *cabin = &shop->design->shells[SHELL_CABIN];
    Mesh skin = car_shell_loft(cabin, DETAIL_MIDDLE, shop->arena);
    for (int i = 0; i < cabin->patch_count; i++) {
        if (cabin->patches[i].finish == FINISH_GLASS) {
            skin = stencil_cut(&skin, &cabin->patches[i], NULL, shop->arena);
        }
    }
    add_skin(builder_for(shop, FINISH_CAVITY), &skin, -1);
}

static Mesh loft_shell(Workshop *shop, const Shell *shell) {
    Mesh half = car_shell_loft(shell, shop->detail, shop->arena);
    if (shell->offset_m == 0) {
        return half;
    }
    Builder whole = builder_start(shop->arena);
    for (int side = -1; side <= 1; side += 2) {
        whole.transform =
            transform_scale(transform_move(transform_identity(), v3(0, shell->offset_m, 0)), v3(1, side, 1));
        builder_append(&whole, &half);
    }
    return whole.mesh;
}

static void paint_chequer(Builder *builder, const Mesh *skin, const Patch *patch) {
    vec2s size = glms_vec2_div(glms_vec2_sub(patch->points[2], patch->points[0]),
                               v2(patch->chequer[0], patch->chequer[1]));
    Patch cell = *patch;
    for (int row = 0; row < patch->chequer[1]; row++) {
        for (int column = row % 2; column < patch->chequer[0]; column += 2) {
            for (int corner = 0; corner < 4; corner++) {
                vec2s place = v2(column + (corner == 1 || corner == 2), row + (corner >= 2));
                cell.points[corner] = glms_vec2_add(patch->points[0], glms_vec2_mul(place, size));
            }
            stencil_paint(builder, skin, &cell);
        }
    }
}

static Mesh add_shell(Workshop *shop, int which) {
    const Shell *shell = &shop->design->shells[which];
    if (shell->section_count == 0) {
        return (Mesh){0};
    }
    Mesh skin = loft_shell(shop, shell);
    if (which == SHELL_BODY && !shop->design->hovers) {
        skin = cut_arches(shop, skin);
    }
    for (int i = 0; i < shell->patch_count; i++) {
        const Patch *patch = &shell->patches[i];
        if (patch->inlaid && patch->until >= shop->detail) {
            skin = stencil_cut(&skin, patch, builder_for(shop, patch->finish), shop->arena);
        }
    }
    for (int i = 0; i < shell->patch_count; i++) {
        const Patch *patch = &shell->patches[i];
        if (!patch->inlaid && patch->until >= shop->detail) {
            (patch->chequer[0] > 0 ? paint_chequer : stencil_paint)(builder_for(shop, patch->finish), &skin,
                                                                    patch);
        }
    }
    add_skin(builder_for(shop, shell->finish), &skin, 1);
    return skin;
}

static void add_parts(Workshop *shop, bool single) {
    for (int i = 0; i < shop->design->part_count; i++) {
        const Part *part = &shop->design->parts[i];
        if (part->single == single && part->until >= shop->detail) {
            car_part_add(builder_for(shop, part->finish), part, shop->detail);
        }
    }
}

static void add_right_half(Builder *builder) {
    Mesh left = builder->mesh;
    builder->transform = transform_scale(transform_identity(), v3(1, -1, 1));
    builder_append(builder, &left);
    builder->transform = transform_identity();
}

// The lower a surface is, and the more it faces down, the less sky it sees.
static void bake_ambient(Mesh *mesh) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        float open = lerp(0.4f, 1, smoothstep(0.1f, 0.75f, vertex->position.z));
        vertex->colour.a = (uint8_t)(255 * open * lerp(0.4f, 1, ramp(-0.8f, 0, vertex->normal.z)));
    }
}

// The paint's own glow stands in for the light of a lit course, and keeps its colour readable at night. It
// is shaded as light from above would be, so that the shape still shows.
static void shade_glow(Mesh *mesh) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        float lit = vertex->colour.a / 255.0f * lerp(0.15f, 1, ramp(-0.4f, 0.9f, vertex->normal.z));
        vertex->glow = (uint8_t)(vertex->glow * lit);
    }
}

CarBody car_body_build(const CarDesign *design, Chassis chassis, Detail detail, Arena *arena) {
    Workshop shop = {.design = design, .chassis = chassis, .detail = detail, .arena = arena};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        shop.layers[layer] = builder_start(arena);
    }
    CarBody body;
    for (int shell = 0; shell < SHELL_COUNT; shell++) {
        body.skins[shell] = add_shell(&shop, shell);
    }
    if (detail != DETAIL_FAR) {
        add_lining(&shop);
    }
    add_parts(&shop, false);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        add_right_half(&shop.layers[layer]);
    }
    add_parts(&shop, true);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        body.layers[layer] = shop.layers[layer].mesh;
        if (layer != LAYER_GLASS) {
            bake_ambient(&body.layers[layer]);
        }
    }
    shade_glow(&body.layers[LAYER_PAINT]);
    shade_glow(&body.layers[LAYER_STRIPES]);
    return body;
}

Mesh car_body_ghost(const CarBody *body, Arena *arena) {
    Builder builder = builder_start(arena);
    builder.brush = (Brush){colour_from_hex(0xffffff), .gloss = 200, .glow = 255, .tint = 255};
    add_skin(&builder, &body->layers[LAYER_PAINT], 1);
    add_skin(&builder, &body->layers[LAYER_NEON], 1);
    builder_append(&builder, &body->layers[LAYER_GLASS]);
    builder_append(&builder, &body->layers[LAYER_TAIL_LAMPS]);
    return builder.mesh;
}

Colour car_stripe_colour(Colour paint) {
    float lightness = (0.30f * paint.r + 0.59f * paint.g + 0.11f * paint.b) / 255;
    return colour_from_hex(lightness > 0.52f ? 0x1c1f2a : 0xf4f0e6);
}

Colour car_neon_colour(Colour paint) {
    // Counting from 1 makes black come out white.
    int most = max_int(paint.r, max_int(paint.g, paint.b)) + 1;
    return (Colour){(uint8_t)(255 * (paint.r + 1) / most), (uint8_t)(255 * (paint.g + 1) / most),
                    (uint8_t)(255 * (paint.b + 1) / most), 255};
}
