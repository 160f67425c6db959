#include "art/city/roofs.h"

static const float parapet_m = 0.75f, overhang_m = 0.55f;
// Things stand on a roof in a grid of about this size.
static const float berth_m = 5.5f;

void roof_flat(Site *site, const Polygon *outline, float roof_m, Colour parapet, float cornice_m) {
    facade_lid(&site->shell, skin_matt(site_pick(site, &site->art->decks)), outline, roof_m);
    const vec2s profile[] = {v2(0, roof_m - cornice_m), v2(cornice_m, roof_m + 0.1f),
                             v2(cornice_m, roof_m + parapet_m), v2(-0.35f, roof_m + parapet_m),
                             v2(-0.35f, roof_m)};
    facade_moulding(&site->trim, skin_matt(parapet), outline, profile, COUNT_OF(profile));
}

static void add_lathe(Builder *builder, Skin skin, vec3s foot, const vec2s *profile, int count, int sides) {
    skin_brush(builder, skin)->transform.origin = foot;
    builder_lathe(builder, profile, count, sides, SHADING_SMOOTH);
    builder->transform = transform_identity();
}

static void add_tank(Site *site, vec2s at, vec2s forward, float roof_m) {
    const float legs_m = 2.4f, radius_m = 1.7f;
    Polygon stand = outline_rectangle(at, forward, v2(1.1f, 1.1f));
    Builder *steel = skin_brush(&site->trim, skin_matt(site->art->metal));
    for (int i = 0; i < stand.count; i++) {
        vec2s leg = stand.corners[i];
        builder_strut(steel, v3(leg.x, leg.y, roof_m), v3(leg.x, leg.y, roof_m + legs_m), 0.13f);
    }
    vec3s foot = v3(at.x, at.y, roof_m + legs_m);
    const vec2s barrel[] = {v2(0, 0), v2(radius_m, 0), v2(radius_m, 0), v2(0.94f * radius_m, 3)};
    add_lathe(&site->trim, skin_matt(site->art->timber), foot, barrel, COUNT_OF(barrel), 9);
    add_lathe(&site->trim, skin_matt(site->art->metal), foot,
              (vec2s[]){v2(0, 2.9f), v2(1.85f, 2.9f), v2(0, 4.2f)}, 3, 9);
}

static void add_fans(Site *site, vec2s at, vec2s forward, float roof_m) {
    Polygon casing = outline_rectangle(at, forward, v2(0.9f, 1.8f));
    facade_prism(&site->trim, skin_matt(colour_scale(site->art->pale, 0.85f)), &casing, roof_m,
                 roof_m + 1.2f);
    for (int side = -1; side <= 1; side += 2) {
        Polygon fan =
            outline_round(v2_along(at, v2_left(forward), side * 0.85f), forward, v2(0.62f, 0.62f), 8);
        facade_lid(&site->fine, skin_matt(site->art->metal), &fan, roof_m + 1.25f);
    }
}

static void add_panels(Site *site, vec2s at, vec2s forward, float roof_m) {
    Skin cells = {.colour = colour_scale(site->art->glasses.colours[0], 0.55f), .gloss = 225};
    for (int row = -1; row <= 1; row += 2) {
        vec2s centre = v2_along(at, forward, row * 1.1f);
        Polygon panel = outline_rectangle(centre, forward, v2(0.8f, 2.1f));
        facade_wedge(&site->trim, cells, skin_matt(site->art->pale), &panel, roof_m,
                     (Slope){v3(centre.x, centre.y, roof_m + 0.5f), glms_vec2_scale(forward, 0.45f)});
    }
}

static void add_garden(Site *site, vec2s at, vec2s forward, float roof_m) {
    Polygon bed = outline_rectangle(at, forward, v2(2.2f, 2.2f));
    facade_walls(&site->trim, skin_matt(site->art->timber), &bed, roof_m, roof_m + 0.5f);
    facade_lid(&site->trim, skin_matt(site->art->lawn), &bed, roof_m + 0.5f);
    roof_add_tree(site, v3(at.x, at.y, roof_m), site_range(site, 3, 4.5f));
}

static void add_skylight(Site *site, vec2s at, vec2s forward, float roof_m) {
    Polygon kerb = outline_rectangle(at, forward, v2(1.3f, 1.9f));
    Skin glass = {.colour = site_pick(site, &site->art->glasses), .gloss = 240, .glow = 40};
    facade_walls(&site->trim, skin_matt(site->art->pale), &kerb, roof_m, roof_m + 0.4f);
    facade_pyramid(&site->trim, glass, &kerb, roof_m + 0.4f, roof_m + 1.4f);
}

void roof_furnish(Site *site, Footprint room, float roof_m, Skin walls) {
    static void (*const things[])(Site *, vec2s, vec2s, float) = {add_fans, add_panels, add_garden,
                                                                  add_skylight};
    int rows = (int)(2 * room.half_size_m.x / berth_m), columns = (int)(2 * room.half_size_m.y / berth_m);
    if (rows * columns == 0) {
        return;
    }
    int stairs = site_below(site, rows * columns), tank = site_below(site, rows * columns);
    int favourite = site_below(site, COUNT_OF(things));
    for (int i = 0; i < rows * columns; i++) {
        int row = i / columns, column = i % columns;
        vec2s at = footprint_point(room, (2 * row + 1.0f) / rows - 1, (2 * column + 1.0f) / columns - 1);
        if (i == stairs) {
            Polygon hut = outline_rectangle(at, room.forward, v2(1.7f, 2.3f));
            facade_walls(&site->shell, skin_blank(walls), &hut, roof_m, roof_m + 2.8f);
            facade_lid(&site->shell, skin_matt(site->art->pale), &hut, roof_m + 2.8f);
        } else if (i == tank && walls.texture == TEXTURE_BRICK) {
            add_tank(site, at, room.forward, roof_m);
        } else if (site_chance(site, 0.5f)) {
            things[site_chance(site, 0.7f) ? favourite : 0](site, at, room.forward, roof_m);
        }
    }
}

// Closes a roof from below, and gives its edge a thickness.
static Polygon add_eaves(Site *site, Footprint walls, float eaves_m) {
    Polygon outline = outline_rectangle(walls.centre, walls.forward, walls.half_size_m);
    const vec2s profile[] = {v2(0, eaves_m - 0.2f), v2(overhang_m, eaves_m - 0.2f), v2(overhang_m, eaves_m)};
    facade_moulding(&site->shell, skin_matt(site->art->pale), &outline, profile, COUNT_OF(profile));
    return outline_grown(&outline, overhang_m);
}

// Its ridge stops `hip_m` short of each end.
static void add_pitches(Site *site, const Polygon *eaves, float eaves_m, float rise_m, float hip_m,
                        Skin tiles, Skin ends) {
    float half_depth_m = wall_of(eaves, 1).length_m / 2;
    for (int i = 0; i < eaves->count; i++) {
        Wall wall = wall_of(eaves, i);
        float in_m = i % 2 ? hip_m : half_depth_m, along_m = i % 2 ? half_depth_m : hip_m;
        const vec3s corners[] = {wall_point(wall, 0, 0, eaves_m), wall_point(wall, wall.length_m, 0, eaves_m),
                                 wall_point(wall, wall.length_m - along_m, -in_m, eaves_m + rise_m),
                                 wall_point(wall, along_m, -in_m, eaves_m + rise_m)};
        facade_face(&site->shell, i % 2 ? ends : tiles, corners, i % 2 ? 3 : 4);
    }
}

void roof_gabled(Site *site, Footprint walls, float eaves_m, float rise_m, Skin tiles, Skin gables) {
    Polygon eaves = add_eaves(site, walls, eaves_m);
    add_pitches(site, &eaves, eaves_m, rise_m, 0, tiles, gables);
    Builder *boards = skin_brush(&site->fine, skin_matt(site->art->pale));
    for (int end = 1; end < eaves.count; end += 2) {
        Wall wall = wall_of(&eaves, end);
        const vec3s verge[] = {wall_point(wall, 0, 0, eaves_m),
                               wall_point(wall, wall.length_m / 2, 0, eaves_m + rise_m),
                               wall_point(wall, wall.length_m, 0, eaves_m)};
        builder_tube(boards, verge, COUNT_OF(verge), 0.18f, 4);
    }
}

void roof_hipped(Site *site, Footprint walls, float eaves_m, float rise_m, Skin tiles) {
    Polygon eaves = add_eaves(site, walls, eaves_m);
    add_pitches(site, &eaves, eaves_m, rise_m, 0.9f * glms_vec2_min(walls.half_size_m), tiles, tiles);
}

void roof_add_mast(Site *site, vec3s foot, float height_m) {
    const Colour warning = colour_from_hex(0xff3020);
    const vec2s profile[] = {v2(0.2f + 0.025f * height_m, 0), v2(0.15f + 0.008f * height_m, 0.4f * height_m),
                             v2(0.12f, height_m)};
    add_lathe(&site->shell, skin_glowing(site->art->pale, 14), foot, profile, COUNT_OF(profile), 5);
    site_add_lamp(site, v3(foot.x, foot.y, foot.z + height_m), warning, 4, 0, 3);
}

void roof_add_tree(Site *site, vec3s foot, float height_m) {
    static const vec2s shapes[2][5] = {
        {{{0, 0.24f}}, {{0.3f, 0.34f}}, {{0.4f, 0.58f}}, {{0.27f, 0.86f}}, {{0, 1}}},
        {{{0, 0.1f}}, {{0.19f, 0.2f}}, {{0.21f, 0.42f}}, {{0.12f, 0.8f}}, {{0, 1.2f}}}};
    Builder *builder = skin_brush(&site->trim, skin_matt(site->art->timber));
    builder_strut(builder, foot, v3(foot.x, foot.y, foot.z + 0.35f * height_m), 0.035f * height_m);
    bool cypress = site_chance(site, 0.3f);
    Colour leaves = site_pick(site, &site->art->leaves);
    skin_brush(builder, (Skin){.colour = cypress ? site->art->leaves.colours[1] : leaves});
    Transform turned =
        transform_turn(transform_move(builder->transform, foot), v3(0, 0, 1), site_range(site, 0, TAU));
    builder->transform = transform_scale(turned, glms_vec3_broadcast(height_m));
    int first = builder->mesh.vertex_count;
    builder_lathe(builder, shapes[cypress], COUNT_OF(shapes[0]), 7, SHADING_SMOOTH);
    builder->transform = transform_identity();
    for (int i = first; i < builder->mesh.vertex_count; i++) {
        Vertex *vertex = &builder->mesh.vertices[i];
        float bulge = site_range(site, -1, 1) * (1 - square(vertex->normal.z));
        vertex->position = v3_along(vertex->position, vertex->normal, 0.05f * height_m * bulge);
        vertex->colour = colour_scale(vertex->colour, 0.9f + 0.18f * vertex->normal.z + 0.1f * bulge);
    }
}
