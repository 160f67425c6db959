// Houses in gardens, behind a hedge, a fence or a wall that stands on the plot's line.
#include "art/city/building_kinds.h"

#include "art/city/roofs.h"
#include "art/city/shops.h"

static const float storey_m = 3, panel_m = 3.5f, least_half_m = 3;
static const vec2s largest_half_m = {{5, 8}};

typedef enum { BOUNDARY_HEDGE, BOUNDARY_PICKETS, BOUNDARY_WALL, BOUNDARY_COUNT } Boundary;

// A length of hedge or wall that lies behind a line and slopes with the ground.
static void add_run(Site *site, Builder *builder, Skin skin, Wall wall, float thick_m, float height_m) {
    vec3s from = city_ground(site->city, wall.start);
    float to_m = city_height_m(site->city, v2_along(wall.start, wall.along, wall.length_m));
    Polygon outline = outline_before(wall_proud(wall, -thick_m), thick_m);
    Slope top = {v3(from.x, from.y, from.z + height_m),
                 glms_vec2_scale(wall.along, (to_m - from.z) / wall.length_m)};
    facade_wedge(builder, skin, skin, &outline, fminf(from.z, to_m) - 0.3f, top);
}

static void add_pickets(Site *site, Wall wall) {
    const float pitch_m = 0.42f, width_m = 0.24f;
    int count = max_int((int)(wall.length_m / pitch_m), 1);
    for (int i = 0; i < count; i++) {
        Wall picket = wall_part(wall, wall.length_m * i / count, wall.length_m * i / count + width_m);
        float z = city_height_m(site->city, picket.start);
        const vec3s corners[] = {wall_point(picket, 0, 0, z), wall_point(picket, width_m, 0, z),
                                 wall_point(picket, width_m, 0, z + 1.25f),
                                 wall_point(picket, 0, 0, z + 1.4f)};
        facade_face(&site->fine, skin_matt(site->art->pale), corners, COUNT_OF(corners));
    }
}

static void add_boundary(Site *site, Wall wall, Boundary boundary, Skin leaves, Skin masonry) {
    int count = (int)(wall.length_m / (boundary == BOUNDARY_PICKETS ? 3 * panel_m : panel_m)) + 1;
    for (int i = 0; i < count; i++) {
        Wall panel = wall_part(wall, wall.length_m * i / count, wall.length_m * (i + 1) / count);
        if (boundary == BOUNDARY_HEDGE) {
            Skin clump = {.colour = colour_scale(leaves.colour, site_range(site, 0.88f, 1.05f)),
                          .texture = TEXTURE_ROCK};
            add_run(site, &site->shell, clump, panel, 1, site_range(site, 1.5f, 1.8f));
        } else if (boundary == BOUNDARY_PICKETS) {
            add_run(site, &site->shell, leaves, wall_proud(panel, -0.08f), 0.7f, 1.05f);
            add_pickets(site, panel);
        } else {
            add_run(site, &site->shell, masonry, wall_proud(panel, -0.06f), 0.35f, 1.25f);
            add_run(site, &site->fine, skin_matt(site->art->pale),
                    wall_part(panel, 0, fminf(0.5f, panel.length_m)), 0.5f, 1.6f);
        }
    }
}

static void enclose(Site *site, const Polygon *lot, Skin masonry) {
    Boundary boundary = (Boundary)site_below(site, BOUNDARY_COUNT);
    Skin leaves = {.colour = colour_scale(site->art->leaves.colours[site_below(site, 2)], 0.85f),
                   .texture = TEXTURE_ROCK};
    for (int side = 0; side < lot->count; side++) {
        Wall wall = wall_of(lot, side);
        if (wall.street != STREET_NONE) {
            add_boundary(site, wall, boundary, leaves, masonry);
        } else if (wall.length_m > 4) {
            add_run(site, &site->trim, leaves, wall_part(wall, 1.5f, wall.length_m - 1.5f), 0.45f, 1.4f);
        }
    }
}

// Returns the height of its eaves.
static float add_wing(Site *site, Footprint plan, Skin skin, float floor_m, int storeys) {
    Polygon outline = outline_rectangle(plan.centre, plan.forward, plan.half_size_m);
    float eaves_m = floor_m + storeys * storey_m + 0.2f;
    facade_walls(&site->shell, skin_textured(site->art->stones.colours[0], TEXTURE_ASHLAR), &outline,
                 floor_m - 4, floor_m);
    facade_walls(&site->shell, skin, &outline, floor_m, eaves_m);
    site_add_core(site, &outline, eaves_m);
    return eaves_m;
}

// In place of the window in a bay.
static void add_porch(Site *site, Wall bay, float floor_m, Skin tiles) {
    const BuildingArt *art = site->art;
    float middle_m = bay.length_m / 2, head_m = floor_m + 2.7f;
    facade_ledge(&site->trim, skin_matt(art->pale), wall_part(bay, 0.15f, bay.length_m - 0.15f), 0.1f,
                 floor_m, head_m);
    facade_ledge(&site->trim, skin_glowing(site_pick(site, &art->accents), 12),
                 wall_part(bay, middle_m - 0.55f, middle_m + 0.55f), 0.16f, floor_m, floor_m + 2.2f);
    facade_ledge(&site->trim, skin_matt(art->stones.colours[0]), bay, 1.6f, floor_m - 2, floor_m);
    facade_ledge(&site->trim, skin_matt(art->pale), bay, 1.6f, head_m - 0.2f, head_m);
    Polygon canopy = outline_before(bay, 1.6f);
    facade_wedge(&site->shell, tiles, skin_matt(art->pale), &canopy, head_m,
                 (Slope){wall_point(bay, 0, 1.6f, head_m + 0.05f), glms_vec2_scale(bay.out, -0.4f)});
    for (int end = 0; end < 2; end++) {
        float along_m = end ? bay.length_m - 0.15f : 0.15f;
        builder_strut(skin_brush(&site->fine, skin_matt(art->pale)), wall_point(bay, along_m, 1.45f, floor_m),
                      wall_point(bay, along_m, 1.45f, head_m), 0.12f);
    }
    site_add_lamp(site, wall_point(bay, middle_m, 1.1f, head_m - 0.4f), art->lamplight, 2, 7, 0.8f);
}

static void add_house(Site *site, Footprint plan, Skin skin, int storeys) {
    Polygon outline = outline_rectangle(plan.centre, plan.forward, plan.half_size_m);
    Wall front = wall_of(&outline, 0);
    float floor_m = fmaxf(site_ground_m(site, front).y, site_ground_m(site, wall_of(&outline, 2)).y) + 0.45f;
    float eaves_m = add_wing(site, plan, skin, floor_m, storeys), grade = site_range(site, 0.6f, 0.9f);
    float rise_m = grade * plan.half_size_m.x;
    Skin tiles = skin_textured(site_pick(site, &site->art->tiles), TEXTURE_SLATE);
    if (site_chance(site, 0.4f)) {
        roof_hipped(site, plan, eaves_m, rise_m, tiles);
    } else {
        roof_gabled(site, plan, eaves_m, rise_m, tiles, skin);
    }
    float side = site_chance(site, 0.5f) ? 1 : -1;
    Polygon chimney =
        outline_rectangle(footprint_point(plan, -0.25f, -0.45f * side), plan.forward, v2(0.45f, 0.65f));
    facade_prism(&site->shell, skin_textured(site->art->bricks.colours[0], TEXTURE_BRICK), &chimney, eaves_m,
                 eaves_m + rise_m + 0.9f);

    int bays = wall_bays(front, skin), door = side > 0 ? (bays - 2) / 2 : (bays + 1) / 2;
    add_porch(site, wall_part(front, front.length_m * door / bays, front.length_m * (door + 1) / bays),
              floor_m, tiles);
    if (bays >= 4 && site_chance(site, 0.75f)) {
        // A wing that turns its gable to the street, and covers the two bays at one end.
        float half_m = front.length_m / bays;
        vec2s root = footprint_point(plan, 0.5f, side * (1 - (half_m + 0.1f) / plan.half_size_m.y));
        Footprint wing = {v2_along(root, plan.forward, 0.9f), v2_left(plan.forward),
                          v2(half_m, plan.half_size_m.x / 2 + 0.9f)};
        float wing_m = add_wing(site, wing, skin, floor_m - 0.03f, storeys);
        roof_gabled(site, wing, wing_m, fminf(grade * half_m * 1.1f, 0.9f * rise_m), tiles, skin);
    }
}

static void add_pool(Site *site, vec2s at, vec2s forward) {
    Polygon deck = outline_rectangle(at, forward, v2(2.3f, 3.6f)), water = outline_grown(&deck, -0.6f);
    float z =
        fmaxf(site_ground_m(site, wall_of(&deck, 0)).y, site_ground_m(site, wall_of(&deck, 2)).y) + 0.35f;
    facade_moulding(&site->trim, skin_matt(site->art->pale), &deck,
                    (vec2s[]){v2(0, z - 2), v2(0, z), v2(-0.6f, z)}, 3);
    facade_lid(&site->trim, (Skin){.colour = site->art->water, .gloss = 230, .glow = 45}, &water, z);
}

static void plant(Site *site, const Polygon *lot, Footprint room, const Polygon *house) {
    enum { TRIES = 9 };
    Polygon pool = {0};
    vec2s back = footprint_point(room, 2.3f / fmaxf(room.half_size_m.x, 1) - 1, 0);
    if (room.half_size_m.y > 4 && polygon_depth_m(house, back) < -3.3f && site_chance(site, 0.4f)) {
        add_pool(site, back, room.forward);
        pool = outline_rectangle(back, room.forward, v2(2.3f, 3.6f));
    }
    for (int i = 0; i < TRIES; i++) {
        vec2s at = glms_vec2_lerp(lot->corners[i % lot->count], lot->corners[(i + 1) % lot->count],
                                  site_range(site, 0, 1));
        at = glms_vec2_lerp(at, room.centre, site_range(site, 0.12f, 0.35f));
        float space_m = -fmaxf(polygon_depth_m(house, at), polygon_depth_m(&pool, at));
        if (space_m > 2.5f && polygon_depth_m(lot, at) > 1.5f && site_chance(site, 0.6f)) {
            roof_add_tree(site, city_ground(site->city, at), fminf(site_range(site, 3.5f, 9), 2 * space_m));
        }
    }
}

void house_raise(Site *site, const Massing *massing) {
    const BuildingArt *art = site->art;
    const Polygon *lot = &massing->building->lot;
    bool brick = site_chance(site, 0.25f), boarded = site_chance(site, 0.5f);
    Skin skin = skin_textured(site_pick(site, brick ? &art->bricks : &art->plasters),
                              brick ? TEXTURE_BRICK : (boarded ? TEXTURE_PLANKS : TEXTURE_NONE));
    skin.panes = site_pick(site, &art->accents);
    skin.windows = site_chance(site, 0.55f) ? WINDOWS_SHUTTERED : WINDOWS_SASH;
    skin.bay_m = 2.9f;
    skin.storey_m = storey_m;
    enclose(site, lot, skin_textured(skin.colour, brick ? TEXTURE_BRICK : TEXTURE_ASHLAR));

    // It stands as near the street as leaves room for a porch.
    Footprint room = massing->room, plan = room;
    plan.half_size_m = glms_vec2_scale(largest_half_m, site_range(site, 0.82f, 1.05f));
    plan.half_size_m = glms_vec2_minv(plan.half_size_m, v2(room.half_size_m.x - 0.5f, room.half_size_m.y));
    plan.centre = v2_along(room.centre, room.forward, room.half_size_m.x - plan.half_size_m.x - 1);
    Polygon house = {0};
    if (glms_vec2_min(plan.half_size_m) >= least_half_m) {
        int storeys = massing->building->height_m > 7.6f ? 3 : 2 - site_chance(site, 0.2f);
        add_house(site, plan, site_inhabit(site, skin), storeys);
        house = outline_rectangle(plan.centre, plan.forward, plan.half_size_m);
    }
    plant(site, lot, room, &house);
}
