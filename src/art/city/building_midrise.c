// Flats and offices of a few storeys that fill their lots.
#include "art/city/building_kinds.h"

#include "art/city/roofs.h"
#include "art/city/shop_signs.h"
#include "art/city/shops.h"

typedef enum { STYLE_TENEMENT, STYLE_MANSION, STYLE_PAINTED, STYLE_MODERN, STYLE_OFFICE } Style;

// A street front above its ground floor.
typedef struct {
    Wall wall;
    Skin skin;
    Colour accent;
    int bays, storeys;
    float foot_m;
} Front;

static Wall bays_of(const Front *front, float first, float count) {
    float bay_m = front->wall.length_m / front->bays;
    return wall_part(front->wall, first * bay_m, (first + count) * bay_m);
}

static float floor_m(const Front *front, int storey) {
    return front->foot_m + storey * front->skin.storey_m;
}

static void add_railing(Site *site, Wall wall, float out_m, float deck_m) {
    const float height_m = 1, bar_m = 0.06f, gap_m = 0.55f;
    Skin iron = skin_matt(site->art->metal);
    Polygon deck = outline_before(wall, out_m);
    for (int side = -1; side <= 1; side++) {
        Wall rail = wall_of(&deck, wrap_int(side, 4));
        facade_sheet(&site->fine, iron, rail, deck_m + height_m - 1.5f * bar_m, deck_m + height_m);
        int bars = side == 0 ? (int)(rail.length_m / gap_m) : -1;
        for (int i = 0; i <= bars; i++) {
            float along_m = (rail.length_m - bar_m) * i / bars;
            facade_wall(&site->fine, iron, wall_part(rail, along_m, along_m + bar_m), deck_m,
                        deck_m + height_m);
        }
    }
}

static void add_fire_escape(Site *site, const Front *front) {
    const float out_m = 1.1f;
    Wall wall = bays_of(front, site_below(site, front->bays - 1) + 0.15f, 1.7f);
    Skin iron = skin_matt(site->art->metal);
    for (int storey = 0; storey < front->storeys; storey++) {
        float deck_m = floor_m(front, storey) + 0.5f;
        facade_ledge(&site->fine, iron, wall, out_m, deck_m - 0.12f, deck_m);
        add_railing(site, wall, out_m, deck_m);
        for (int side = 0; side < 2 && storey + 1 < front->storeys; side++) {
            float away_m = 0.35f + 0.6f * side;
            builder_strut(
                skin_brush(&site->fine, iron), wall_point(wall, 0.2f * wall.length_m, away_m, deck_m),
                wall_point(wall, 0.8f * wall.length_m, away_m, deck_m + front->skin.storey_m), 0.11f);
        }
    }
}

// Up the front, the same on the left as on the right.
static void add_oriels(Site *site, const Front *front) {
    const float out_m = 0.95f;
    int inset = front->bays >= 7 ? 1 : 0;
    float foot_m = floor_m(front, 0) + 0.1f, top_m = floor_m(front, max_int(front->storeys - 1, 2)) - 0.1f;
    Skin skin = front->skin;
    skin.colour = colour_mix(skin.colour, site->art->pale, 0.65f);
    skin.texture = TEXTURE_NONE;
    skin.windows = WINDOWS_GRID;
    skin.panes = colour_scale(site->art->glasses.colours[0], 0.6f);
    skin.bay_m = 1.5f;
    for (int end = 0; end < 2; end++) {
        Wall wall = bays_of(front, end ? front->bays - 1 - inset + 0.02f : inset + 0.02f, 0.96f);
        Polygon bay = {{v3_xy(wall_point(wall, 0, 0, 0)), v3_xy(wall_point(wall, 0.65f, out_m, 0)),
                        v3_xy(wall_point(wall, wall.length_m - 0.65f, out_m, 0)),
                        v3_xy(wall_point(wall, wall.length_m, 0, 0))},
                       .count = 4};
        for (int side = 0; side < 3; side++) {
            Wall face = wall_of(&bay, side);
            facade_wall(&site->shell, skin, face, foot_m, top_m);
            const vec3s corbel[] = {wall_point(face, face.length_m, 0, foot_m),
                                    wall_point(face, 0, 0, foot_m),
                                    wall_point(wall, wall.length_m / 2, 0, foot_m - 0.6f)};
            facade_face(&site->shell, skin, corbel, COUNT_OF(corbel));
        }
        facade_pyramid(&site->shell, skin_matt(site->art->copper), &bay, top_m, top_m + 0.8f);
    }
}

// The length of the front, on the lowest floor that has a view and on the highest.
static void add_galleries(Site *site, const Front *front) {
    Wall wall = bays_of(front, 0.1f, front->bays - 0.2f);
    for (int storey = 1; storey < front->storeys; storey += max_int(front->storeys - 2, 2)) {
        float deck_m = floor_m(front, storey) + 0.15f;
        facade_ledge(&site->trim, skin_matt(site->art->pale), wall, 0.8f, deck_m - 0.3f, deck_m);
        add_railing(site, wall, 0.75f, deck_m);
    }
}

static void add_balconies(Site *site, const Front *front) {
    Skin skin = skin_matt(site_chance(site, 0.5f) ? front->accent : site->art->pale);
    int stagger = site_below(site, 2), period = front->bays > 5 ? 3 : 2;
    for (int storey = 1; storey < front->storeys; storey++) {
        for (int bay = (1 + stagger * storey) % period; bay < front->bays; bay += period) {
            Wall wall = bays_of(front, bay + 0.05f, 0.9f);
            float deck_m = floor_m(front, storey);
            facade_ledge(&site->trim, skin, wall, 1.1f, deck_m - 0.1f, deck_m + 0.95f);
            if (site_chance(site, 0.35f)) {
                facade_ledge(&site->fine, skin_matt(site_pick(site, &site->art->leaves)),
                             wall_proud(wall_part(wall, 0.3f, wall.length_m - 0.6f), 0.7f), 0.5f,
                             deck_m + 0.7f, deck_m + 1.25f);
            }
        }
    }
}

static void add_pilasters(Site *site, const Front *front) {
    Skin skin = skin_matt(colour_mix(front->skin.colour, site->art->pale, 0.45f));
    int step = front->bays % 2 ? (front->bays % 3 ? 1 : 3) : 2;
    for (int bay = 0; bay <= front->bays; bay += step) {
        Wall wall = bays_of(front, clamp(bay - 0.08f, 0, front->bays - 0.16f), 0.16f);
        facade_ledge(&site->trim, skin, wall, 0.35f, front->foot_m + 0.1f,
                     floor_m(front, front->storeys) - 0.05f);
    }
}

static void dress(Site *site, const Front *front, Style style) {
    static void (*const dressings[][2])(Site *, const Front *) = {
        [STYLE_TENEMENT] = {add_fire_escape, add_oriels}, [STYLE_MANSION] = {add_galleries, add_pilasters},
        [STYLE_PAINTED] = {add_balconies, add_oriels},    [STYLE_MODERN] = {add_balconies, add_balconies},
        [STYLE_OFFICE] = {add_pilasters, add_pilasters},
    };
    if (front->bays >= 3) {
        dressings[style][site_chance(site, 0.4f)](site, front);
    }
    if (front->bays >= 2 && site_chance(site, 0.42f)) {
        sign_add_blade(site, front->wall, site_chance(site, 0.5f) ? 0.25f : front->wall.length_m - 0.25f,
                       front->foot_m + 0.6f, floor_m(front, front->storeys) - 0.8f);
    }
}

static Skin skin_of(Site *site, Style style, float storey_m) {
    const BuildingArt *art = site->art;
    const struct {
        const Palette *walls, *panes;
        Texture texture;
        WindowPattern windows[2];
        float bay_m;
    } looks[] = {
        [STYLE_TENEMENT] = {&art->bricks, &art->glasses, TEXTURE_BRICK, {WINDOWS_SASH, WINDOWS_ARCHED}, 2.8f},
        [STYLE_MANSION] = {&art->stones, &art->glasses, TEXTURE_ASHLAR, {WINDOWS_FRENCH, WINDOWS_ARCHED}, 3},
        [STYLE_PAINTED] =
            {&art->plasters, &art->accents, TEXTURE_NONE, {WINDOWS_SHUTTERED, WINDOWS_FRENCH}, 3.1f},
        [STYLE_MODERN] = {&art->plasters, &art->glasses, TEXTURE_NONE, {WINDOWS_RIBBON, WINDOWS_GRID}, 3.4f},
        [STYLE_OFFICE] = {&art->stones, &art->glasses, TEXTURE_NONE, {WINDOWS_CURTAIN, WINDOWS_PIERS}, 3},
    };
    Skin skin = skin_textured(site_pick(site, looks[style].walls), looks[style].texture);
    skin.panes = site_pick(site, looks[style].panes);
    skin.windows = looks[style].windows[site_chance(site, 0.4f)];
    skin.bay_m = looks[style].bay_m;
    skin.storey_m = storey_m;
    return site_inhabit(site, skin);
}

// Whether an outline can be drawn in evenly and keep all of its sides.
static bool can_shrink(const Polygon *outline, float by_m) {
    Polygon inner = outline_grown(outline, -by_m);
    bool can = true;
    for (int i = 0; i < outline->count; i++) {
        can = can && glms_vec2_dot(polygon_edge(&inner, i), wall_of(outline, i).along) > 0.5f;
    }
    return can;
}

static void add_dormers(Site *site, Wall wall, Skin skin, Skin tiles, float eaves_m) {
    int bays = wall_bays(wall, skin);
    Skin face = skin;
    face.colour = site->art->pale;
    face.texture = TEXTURE_NONE;
    face.windows = WINDOWS_FRENCH;
    face.bay_m = 1.6f;
    for (int bay = 1; bay + 1 < bays; bay += bays % 2 ? 2 : 1) {
        float middle_m = wall.length_m * (bay + 0.5f) / bays;
        Polygon box =
            outline_before(wall_proud(wall_part(wall, middle_m - 0.8f, middle_m + 0.8f), -1.9f), 1.65f);
        for (int side = -1; side <= 1; side++) {
            facade_wall(&site->shell, side ? tiles : face, wall_of(&box, wrap_int(side, 4)), eaves_m + 0.4f,
                        eaves_m + 2.5f);
        }
        facade_pyramid(&site->shell, tiles, &box, eaves_m + 2.5f, eaves_m + 3.1f);
    }
}

// Slopes all round a deck: steep with dormers, or shallow. Returns the height of the deck.
static float add_skirt_roof(Site *site, const Massing *massing, Skin skin, float in_m, float rise_m) {
    const Polygon *lot = &massing->building->lot;
    float eaves_m = massing->eaves_m;
    Skin tiles = skin_textured(site_pick(site, &site->art->tiles), TEXTURE_SLATE);
    facade_moulding(&site->shell, tiles, lot, (vec2s[]){v2(0, eaves_m), v2(-in_m, eaves_m + rise_m)}, 2);
    facade_band(&site->trim, skin_matt(site->art->pale), lot, 0.55f, eaves_m - 0.3f, eaves_m + 0.15f);
    Polygon deck = outline_grown(lot, -in_m);
    facade_lid(&site->shell, skin_matt(site_pick(site, &site->art->decks)), &deck, eaves_m + rise_m);
    for (int side = 0; side < lot->count && rise_m > in_m; side++) {
        if (lot->tags[side] != STREET_NONE) {
            add_dormers(site, wall_of(lot, side), skin, tiles, eaves_m);
        }
    }
    return eaves_m + rise_m;
}

static void add_roof(Site *site, const Massing *massing, Style style, Skin skin) {
    const Polygon *lot = &massing->building->lot;
    Footprint room = massing->room;
    float roof_m = massing->eaves_m, in_m = style == STYLE_MANSION ? 1.8f : 4.2f;
    if ((style == STYLE_MANSION || style == STYLE_PAINTED) && can_shrink(lot, in_m)) {
        roof_m = add_skirt_roof(site, massing, skin, in_m, style == STYLE_MANSION ? 3.4f : 2.5f);
        room = footprint_within(lot, room.forward, in_m + 0.3f);
    } else {
        roof_flat(site, lot, roof_m, colour_mix(skin.colour, site->art->pale, 0.7f),
                  style <= STYLE_PAINTED ? 0.65f : 0.15f);
        if (style >= STYLE_MODERN && glms_vec2_min(room.half_size_m) > 6) {
            room.half_size_m = glms_vec2_subs(room.half_size_m, 2);
            Polygon penthouse = outline_rectangle(room.centre, room.forward, room.half_size_m);
            facade_walls(&site->shell, skin, &penthouse, roof_m, roof_m + skin.storey_m);
            roof_m += skin.storey_m;
            roof_flat(site, &penthouse, roof_m, site->art->pale, 0.4f);
        } else if (massing->front.length_m > 12 && site_chance(site, 0.3f)) {
            sign_add_rooftop(site, massing->front, roof_m);
        }
    }
    roof_furnish(site, room, roof_m, skin);
}

// On the first corner where two streets meet, if any.
static void add_turret(Site *site, const Massing *massing, Skin skin) {
    const float radius_m = 2.5f;
    const Polygon *lot = &massing->building->lot;
    for (int i = 0; i < lot->count; i++) {
        Wall before = wall_of(lot, wrap_int(i - 1, lot->count)), after = wall_of(lot, i);
        if (before.street == STREET_NONE || after.street == STREET_NONE ||
            glms_vec2_dot(before.out, after.out) > 0.5f || fminf(before.length_m, after.length_m) < 9) {
            continue;
        }
        vec2s out = glms_vec2_normalize(glms_vec2_add(before.out, after.out));
        Polygon turret = outline_round(v2_along(after.start, out, -1.5f), out, v2(radius_m, radius_m), 8);
        float foot_m = massing->first_floor_m, top_m = massing->eaves_m + skin.storey_m;
        skin.bay_m = 2;
        facade_walls(&site->shell, skin, &turret, foot_m, top_m);
        facade_moulding(&site->shell, skin_matt(site->art->pale), &turret,
                        (vec2s[]){v2(-1.6f, foot_m - 0.9f), v2(0, foot_m)}, 2);
        const vec2s cap[] = {v2(0, top_m - 0.3f),     v2(0.45f, top_m),        v2(0, top_m + 1.6f),
                             v2(-1.1f, top_m + 3.1f), v2(-2.2f, top_m + 3.9f), v2(-radius_m, top_m + 7)};
        facade_moulding(&site->shell, skin_glowing(site->art->copper, 14), &turret, cap, COUNT_OF(cap));
        return;
    }
}

void midrise_raise(Site *site, const Massing *massing) {
    static const Style mixes[2][8] = {{STYLE_TENEMENT, STYLE_TENEMENT, STYLE_TENEMENT, STYLE_MANSION,
                                       STYLE_PAINTED, STYLE_PAINTED, STYLE_PAINTED, STYLE_MODERN},
                                      {STYLE_TENEMENT, STYLE_TENEMENT, STYLE_MANSION, STYLE_MANSION,
                                       STYLE_MODERN, STYLE_MODERN, STYLE_OFFICE, STYLE_OFFICE}};
    const Polygon *lot = &massing->building->lot;
    Style style = mixes[massing->district == DISTRICT_CENTRE][site_below(site, COUNT_OF(mixes[0]))];
    Skin skin = skin_of(site, style, massing->storey_m);
    Colour stone = colour_mix(site_pick(site, &site->art->stones), skin.colour, 0.4f);
    building_enclose(site, massing, skin, skin_textured(colour_scale(stone, 0.85f), TEXTURE_ASHLAR),
                     shops_line);
    Front front = {.skin = skin,
                   .accent = site_pick(site, &site->art->accents),
                   .storeys = (int)roundf((massing->eaves_m - massing->first_floor_m) / massing->storey_m),
                   .foot_m = massing->first_floor_m};
    for (int side = 0; side < lot->count; side++) {
        front.wall = wall_of(lot, side);
        front.bays = wall_bays(front.wall, skin);
        if (front.wall.street != STREET_NONE) {
            dress(site, &front, style);
        }
    }
    add_roof(site, massing, style, skin);
    if (style <= STYLE_PAINTED && site_chance(site, 0.35f)) {
        add_turret(site, massing, skin);
    }
}
