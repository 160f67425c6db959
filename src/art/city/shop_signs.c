#include "art/city/shop_signs.h"

#include "art/lettering.h"

#include <string.h>

static const char *const legends[] = {
    // Shops
    "NOODLES", "LUNA CAFE", "BAKERY", "RECORDS", "FLOWERS", "DINER 24", "BOOKS", "ARCADE", "PIZZA", "LAUNDRY",
    "BARBER", "GELATO", "CAMERAS", "TEA ROOM", "DUMPLINGS", "GROCER", "TAILOR", "RADIO FIX", "BAGELS",
    "TACOS", "PHARMACY", "HATS", "JUICE BAR", "COMICS", "OYSTERS", "CYCLES", "FIG & FERN", "WAFFLES",
    "OPTICS", "TOYS", "BLUE OWL", "MAPS", "KITE SHOP", "DELI", "SPICES", "SHOES", "MOTH CLUB", "PINBALL",
    "CURRY", "KEYS CUT", "QUINCE", "LAMPS", "SODA", "ANTIQUES", "MILK BAR", "GUITARS", "NO 9 GRILL", "DONUTS",
    // Blades
    "HOTEL", "BAR", "JAZZ", "RAMEN", "CINEMA", "EAT", "DANCE", "SUSHI", "OPEN", "CLUB", "BOWL", "CAFE",
    // Brands
    "VOLTARO", "ZEPHYX", "KUMOLA", "ORBELL", "FIZZOLA", "NOVAQUIL", "HALCYRA", "LUMETTE", "TORQUO", "AXIVA",
    "GRAND VESPER", "RADIO 88",
    // Wharves
    "PIER 7", "COLD STORE", "SALT & ROPE", "FISH MARKET", "DOCK 12", "TIDE CARGO", "BOATYARD", "TEA WHARF"};
static const int firsts[LEGEND_KIND_COUNT + 1] = {0, 48, 60, 72, LEGEND_COUNT};
static_assert(COUNT_OF(legends) == LEGEND_COUNT, "every legend has its words");

static const float blade_pitch = 1.35f; // from one letter to the next

static bool is_blade(int legend) {
    return legend >= firsts[LEGEND_BLADE] && legend < firsts[LEGEND_BLADE + 1];
}

static int legend_pick(Site *site, LegendKind kind) {
    return firsts[kind] + site_below(site, firsts[kind + 1] - firsts[kind]);
}

// In heights of a letter, along the way that it runs.
static float legend_length(int legend) {
    const char *text = legends[legend];
    return is_blade(legend) ? blade_pitch * strlen(text) : lettering_width(text);
}

Mesh legend_mesh(int legend, Arena *arena) {
    Builder builder = builder_start(arena);
    builder.brush.glow = builder.brush.tint = UINT8_MAX;
    const char *text = legends[legend];
    builder.transform = transform_upright(v3(0, 0, 0), v3(-1, 0, 0));
    if (!is_blade(legend)) {
        lettering_add(&builder, text, 1);
        return builder.mesh;
    }
    for (int i = 0; text[i]; i++) {
        builder.transform.origin.z = legend_length(legend) / 2 - blade_pitch * (i + 0.5f);
        lettering_add(&builder, (char[]){text[i], '\0'}, 1);
    }
    return builder.mesh;
}

void sign_on_wall(Site *site, LegendKind kind, Wall wall, float middle_m, float tallest_m, Colour colour) {
    int legend = legend_pick(site, kind);
    float height_m = fminf(tallest_m, 0.85f * wall.length_m / legend_length(legend));
    vec3s centre = wall_point(wall, wall.length_m / 2, 0.02f + 0.05f * height_m, middle_m);
    site_add_sign(site, (ShopSign){legend, centre, wall.out, height_m, colour});
}

void sign_add_blade(Site *site, Wall wall, float along_m, float foot_m, float most_top_m) {
    const float half_thick_m = 0.16f, rim_m = 0.09f;
    int legend = legend_pick(site, LEGEND_BLADE);
    Colour neon = site_pick(site, &site->art->neons);
    float letter_m =
        fminf(site_range(site, 0.8f, 1.25f), (most_top_m - foot_m) / (legend_length(legend) + 0.6f));
    float top_m = foot_m + letter_m * (legend_length(legend) + 0.6f), out_m = 1.6f * letter_m;
    Wall root = wall_proud(wall_part(wall, along_m - half_thick_m, along_m + half_thick_m), 0.3f);
    facade_ledge(&site->trim, skin_matt(colour_scale(site->art->metal, 0.6f)), root, out_m, foot_m, top_m);
    facade_ledge(&site->trim, skin_glowing(neon, 200), wall_proud(root, out_m), rim_m, foot_m, top_m);
    for (int side = -1; side <= 1; side += 2) {
        float end_m = side < 0 ? foot_m - rim_m : top_m;
        facade_ledge(&site->trim, skin_glowing(neon, 200), wall_proud(root, -0.3f), out_m + 0.3f + rim_m,
                     end_m, end_m + rim_m);
        vec3s centre =
            wall_point(wall, along_m + side * (half_thick_m + 0.04f), 0.3f + out_m / 2, (foot_m + top_m) / 2);
        site_add_sign(site, (ShopSign){legend, centre, glms_vec2_scale(wall.along, side), letter_m, neon});
    }
    site_add_lamp(site, wall_point(wall, along_m, out_m + 0.8f, foot_m + 1.5f), neon, 3.2f, 13, 1.6f);
}

void sign_add_rooftop(Site *site, Wall wall, float roof_m) {
    const float lift_m = 2;
    int legend = legend_pick(site, LEGEND_BRAND);
    float letter_m = fminf(3, 0.8f * wall.length_m / legend_length(legend));
    float half_m = letter_m * legend_length(legend) / 2, middle_m = wall.length_m / 2;
    Wall frame = wall_proud(wall_part(wall, middle_m - half_m, middle_m + half_m), -1);
    Builder *steel = skin_brush(&site->trim, skin_matt(site->art->metal));
    for (int i = 0; i <= 4; i++) {
        vec3s head = wall_point(frame, half_m * i / 2, 0, roof_m + lift_m + letter_m);
        builder_strut(steel, wall_point(frame, half_m * i / 2, 0, roof_m), head, 0.09f);
        builder_strut(steel, wall_point(frame, half_m * i / 2, -1.8f, roof_m), head, 0.07f);
    }
    for (int i = 0; i < 2; i++) {
        float z = roof_m + lift_m + i * letter_m;
        builder_strut(steel, wall_point(frame, 0, 0, z), wall_point(frame, frame.length_m, 0, z), 0.08f);
    }
    Colour neon = site_pick(site, &site->art->neons);
    vec3s centre = wall_point(frame, half_m, 0.25f, roof_m + lift_m + letter_m / 2);
    site_add_sign(site, (ShopSign){legend, centre, wall.out, letter_m, neon});
}
