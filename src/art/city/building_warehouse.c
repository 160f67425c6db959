// The harbour's sheds and brick stores.
#include "art/city/building_kinds.h"

#include "art/city/shop_signs.h"
#include "art/city/shops.h"

// Ridges run back from the front, so that the street sees their ends.
static void add_roof(Site *site, const Massing *massing, Skin walls) {
    const Polygon *lot = &massing->building->lot;
    Wall front = massing->front;
    float from_m = 0, to_m = 0;
    for (int i = 0; i < lot->count; i++) {
        float along_m = glms_vec2_dot(glms_vec2_sub(lot->corners[i], front.start), front.along);
        from_m = fminf(from_m, along_m);
        to_m = fmaxf(to_m, along_m);
    }
    bool sawtooth = site_chance(site, 0.45f);
    int count = sawtooth ? (int)((to_m - from_m) / 6.5f) + 1 : 2 * ((int)((to_m - from_m) / 17) + 1);
    float width_m = (to_m - from_m) / count, grade = sawtooth ? 0.48f : 0.6f;
    Skin sheet = {site_pick(site, site_chance(site, 0.5f) ? &site->art->tiles : &site->art->sheets),
                  .texture = TEXTURE_SLATE, .gloss = 90};
    Skin rooflight = {colour_mix(site->art->glasses.colours[0], site->art->pale, 0.4f), .gloss = 235,
                      .glow = 25};
    for (int i = 0; i < count; i++) {
        Wall span = wall_part(front, from_m + i * width_m, from_m + (i + 1) * width_m);
        Polygon strip = polygon_cut(lot, span.start, span.out, STREET_NONE);
        strip = polygon_cut(&strip, v2_along(span.start, span.along, width_m), glms_vec2_negate(span.out),
                            STREET_NONE);
        bool falls = !sawtooth && i % 2;
        Slope slope = {wall_point(span, falls ? width_m : 0, 0, massing->eaves_m),
                       glms_vec2_scale(span.along, falls ? -grade : grade)};
        if (strip.count > 0) {
            facade_wedge(&site->shell, sheet, skin_blank(walls), &strip, massing->eaves_m, slope);
        }
        Polygon light = polygon_inset_evenly(&strip, 0.36f * width_m);
        slope.at.z += 0.2f;
        if (light.count > 0) {
            facade_wedge(&site->trim, rooflight, skin_matt(site->art->pale), &light, massing->eaves_m, slope);
        }
    }
}

static void add_chimney(Site *site, const Massing *massing) {
    vec2s at = footprint_point(massing->room, -0.6f, 0.6f);
    Polygon stack = outline_round(at, massing->room.forward, v2(1.5f, 1.5f), 8);
    float top_m = massing->eaves_m + site_range(site, 14, 22);
    const vec2s shaft[] = {v2(0, massing->eaves_m), v2(-0.5f, top_m - 3)};
    const vec2s cap[] = {shaft[1], v2(-0.5f, top_m - 1), v2(-0.2f, top_m - 0.6f), v2(-0.2f, top_m),
                         v2(-1.5f, top_m - 0.5f)};
    facade_moulding(&site->shell, skin_textured(site->art->bricks.colours[0], TEXTURE_BRICK), &stack, shaft,
                    COUNT_OF(shaft));
    facade_moulding(&site->shell, skin_matt(site->art->pale), &stack, cap, COUNT_OF(cap));
}

void warehouse_raise(Site *site, const Massing *massing) {
    const BuildingArt *art = site->art;
    const Polygon *lot = &massing->building->lot;
    Skin brick = skin_textured(site_pick(site, &art->bricks), TEXTURE_BRICK), skin = brick;
    bool shed = site_chance(site, 0.45f);
    if (shed) {
        Colour paint = site_pick(site, &art->sheets);
        skin = (Skin){paint, paint, .windows = WINDOWS_RIBS, .bay_m = 0.7f, .gloss = 80};
    } else {
        skin.windows = WINDOWS_WORKS;
        skin.panes = art->glasses.colours[0];
        skin.bay_m = 3.8f;
    }
    skin.storey_m = massing->storey_m;
    building_enclose(site, massing, site_inhabit(site, skin), brick, shops_line_with_docks);
    facade_band(&site->trim, skin_matt(art->pale), lot, 0.25f, massing->eaves_m - 0.25f,
                massing->eaves_m + 0.1f);
    add_roof(site, massing, skin);
    for (int side = 0; side < lot->count && shed; side++) {
        Wall wall = wall_of(lot, side);
        if (wall.street != STREET_NONE && wall.length_m > 10) {
            sign_on_wall(site, LEGEND_WHARF, wall, massing->eaves_m - 1.7f, 1.7f, art->pale);
        }
    }
    if (!shed && glms_vec2_min(massing->room.half_size_m) > 4 && site_chance(site, 0.3f)) {
        add_chimney(site, massing);
    }
}
