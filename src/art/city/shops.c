#include "art/city/shops.h"

#include "art/city/shop_signs.h"

static const float unit_m = 8.5f, narrowest_unit_m = 4, pier_m = 0.45f;
static const float shop_window_m = 3.1f, fascia_m = 0.95f;

// One shop's share of a wall.
typedef struct {
    Wall wall;
    Skin skin;
    float foot_m, step_m, top_m; // below the ground, its threshold, and the floor above
} Unit;

// Builds the wall round an opening in the middle, and returns the opening.
static Wall open_up(Site *site, Unit unit, Skin filling, float width_m, float height_m) {
    float side_m = (unit.wall.length_m - width_m) / 2, head_m = unit.step_m + height_m;
    Wall opening = wall_part(unit.wall, side_m, side_m + width_m);
    facade_wall(&site->shell, unit.skin, wall_part(unit.wall, 0, side_m), unit.foot_m, unit.top_m);
    facade_wall(&site->shell, unit.skin, wall_part(unit.wall, side_m + width_m, unit.wall.length_m),
                unit.foot_m, unit.top_m);
    facade_wall(&site->shell, unit.skin, opening, unit.foot_m, unit.step_m);
    facade_wall(&site->shell, filling, opening, unit.step_m, head_m);
    facade_wall(&site->shell, unit.skin, opening, head_m, unit.top_m);
    return opening;
}

static void add_both_sides(Builder *builder, Skin skin, const vec3s corners[4]) {
    facade_face(builder, skin, corners, 4);
    facade_face(builder, skin, (vec3s[]){corners[3], corners[2], corners[1], corners[0]}, 4);
}

static void add_awning(Site *site, Wall wall, float head_m, Colour colour) {
    const float out_m = 1.6f, drop_m = 0.62f, valance_m = 0.22f;
    int stripes = site_chance(site, 0.6f) ? 2 * (int)(wall.length_m / 1.3f) + 1 : 1;
    for (int i = 0; i < stripes; i++) {
        Skin cloth = {.colour = i % 2 ? site->art->pale : colour, .glow = 12};
        Wall strip = wall_part(wall, wall.length_m * i / stripes, wall.length_m * (i + 1) / stripes);
        const vec3s corners[] = {wall_point(strip, 0, out_m, head_m - drop_m),
                                 wall_point(strip, strip.length_m, out_m, head_m - drop_m),
                                 wall_point(strip, strip.length_m, 0, head_m),
                                 wall_point(strip, 0, 0, head_m)};
        add_both_sides(&site->trim, cloth, corners);
        facade_wall(&site->trim, cloth, wall_proud(strip, out_m), head_m - drop_m - valance_m,
                    head_m - drop_m);
    }
    for (int end = 0; end < 2; end++) {
        float along_m = end * wall.length_m, hem_m = head_m - drop_m - valance_m;
        const vec3s cheek[] = {wall_point(wall, along_m, 0, head_m), wall_point(wall, along_m, 0, hem_m),
                               wall_point(wall, along_m, out_m, hem_m),
                               wall_point(wall, along_m, out_m, head_m - drop_m)};
        add_both_sides(&site->trim, (Skin){.colour = colour, .glow = 12}, cheek);
    }
}

static void add_shop(Site *site, Unit unit) {
    const BuildingArt *art = site->art;
    Colour accent = site_pick(site, &art->accents), neon = site_pick(site, &art->neons);
    Skin glass = {accent, accent, .windows = WINDOWS_SHOP, .bay_m = 2.7f, .storey_m = shop_window_m};
    Wall window =
        open_up(site, unit, site_inhabit(site, glass), unit.wall.length_m - 2 * pier_m, shop_window_m);
    float head_m = unit.step_m + shop_window_m;
    bool dark = site_chance(site, 0.55f);
    Skin board =
        dark ? skin_matt(colour_scale(art->metal, 0.7f)) : skin_glowing(colour_scale(accent, 0.85f), 14);
    facade_ledge(&site->trim, board, window, 0.25f, head_m, head_m + fascia_m);
    sign_on_wall(site, LEGEND_SHOP, wall_proud(window, 0.25f), head_m + fascia_m / 2, 0.58f,
                 dark ? neon : art->pale);
    if (site_chance(site, 0.6f)) {
        add_awning(site, window, head_m, accent);
    } else {
        facade_ledge(&site->trim, skin_glowing(neon, 200), window, 0.32f, head_m - 0.08f, head_m);
    }
    site_add_lamp(site, wall_point(window, window.length_m / 2, 1.9f, unit.step_m + 2.1f),
                  colour_mix(art->lamplight, neon, dark ? 0.6f : 0.1f), 2.4f, 8.5f, 0);
}

static void add_entrance(Site *site, Unit unit) {
    const float height_m = 2.9f;
    Skin doors = {site->art->metal, site->art->metal,     .windows = WINDOWS_LOBBY,
                  .bay_m = 2.4f,    .storey_m = height_m, .lit = UINT8_MAX};
    Wall door = open_up(site, unit, doors, fminf(unit.wall.length_m - 2, 4.8f), height_m);
    Wall porch = wall_part(door, -0.5f, door.length_m + 0.5f);
    float head_m = unit.step_m + height_m;
    facade_ledge(&site->trim, skin_matt(site->art->pale), porch, 1.3f, head_m, head_m + 0.35f);
    for (int end = 0; end < 2; end++) {
        Wall post = wall_part(porch, end * (porch.length_m - 0.5f), end * (porch.length_m - 0.5f) + 0.5f);
        facade_ledge(&site->fine, skin_matt(site->art->pale), post, 0.15f, unit.foot_m, head_m);
        facade_ledge(&site->fine, skin_glowing(site->art->lamplight, 150), wall_part(post, 0.15f, 0.35f),
                     0.3f, head_m - 0.9f, head_m - 0.45f);
    }
}

static void add_dock(Site *site, Unit unit, float width_m, float height_m) {
    Colour paint = site_pick(site, &site->art->accents);
    Skin shutter = {paint, paint, .windows = WINDOWS_RIBS, .bay_m = 0.4f, .storey_m = height_m, .gloss = 90};
    Wall door = open_up(site, unit, shutter, width_m, height_m);
    float head_m = unit.step_m + height_m, middle_m = width_m / 2;
    facade_ledge(&site->trim, skin_matt(site->art->metal), wall_part(door, -0.3f, width_m + 0.3f), 0.7f,
                 head_m, head_m + 0.2f);
    facade_ledge(&site->fine, skin_glowing(site->art->lamplight, 200),
                 wall_part(door, middle_m - 0.4f, middle_m + 0.4f), 0.5f, head_m - 0.12f, head_m);
    site_add_lamp(site, wall_point(door, middle_m, 1.2f, head_m - 0.3f), site->art->lamplight, 2.4f, 8, 0.7f);
}

static void add_windows(Site *site, Unit unit, WindowPattern pattern) {
    Skin skin = unit.skin;
    skin.windows = pattern;
    skin.bay_m = 3;
    skin.storey_m = 3.6f;
    open_up(site, unit, site_inhabit(site, skin), unit.wall.length_m - 2 * pier_m, skin.storey_m);
}

static void add_street_unit(Site *site, Unit unit) {
    if (unit.wall.street != STREET_ALLEY) {
        (site_chance(site, 0.8f) ? add_shop : add_entrance)(site, unit);
    } else if (site_chance(site, 0.35f)) {
        add_dock(site, unit, 2.4f, 2.9f);
    } else {
        add_windows(site, unit, WINDOWS_SASH);
    }
}

static void add_harbour_unit(Site *site, Unit unit) {
    float kind = site_range(site, 0, 1);
    if (kind < 0.45f) {
        add_dock(site, unit, fminf(unit.wall.length_m - 1.5f, 5), 3.8f);
    } else if (kind < 0.65f && unit.wall.street != STREET_ALLEY) {
        add_shop(site, unit);
    } else {
        add_windows(site, unit, WINDOWS_WORKS);
    }
}

static void line(Site *site, Skin skin, Wall wall, float top_m, void (*add_unit)(Site *, Unit)) {
    const float kerb_m = 0.12f;
    int count = max_int((int)roundf(wall.length_m / unit_m), 1);
    for (int i = 0; i < count; i++) {
        Wall part = wall_part(wall, wall.length_m * i / count, wall.length_m * (i + 1) / count);
        vec2s ground_m = site_ground_m(site, part);
        Unit unit = {part, skin_blank(skin), ground_m.x - FOOTING_M, ground_m.y + kerb_m, top_m};
        if (part.length_m < narrowest_unit_m || top_m - unit.step_m < shop_window_m + fascia_m) {
            facade_wall(&site->shell, unit.skin, part, unit.foot_m, top_m);
        } else {
            add_unit(site, unit);
        }
    }
}

void shops_line(Site *site, Skin wall_skin, Wall wall, float top_m) {
    line(site, wall_skin, wall, top_m, add_street_unit);
}

void shops_line_with_docks(Site *site, Skin wall_skin, Wall wall, float top_m) {
    line(site, wall_skin, wall, top_m, add_harbour_unit);
}
