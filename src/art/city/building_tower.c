// Towers, on podiums that fill their lots.
#include "art/city/building_kinds.h"

#include "art/city/roofs.h"
#include "art/city/shop_signs.h"
#include "art/city/shops.h"

static const float widest_half_m = 15;

typedef struct {
    Footprint plan; // of the stage that is being built
    Skin skin, neon;
    float floor_m; // that it has reached
    int storeys;   // in all
} Tower;

static Polygon chamfered(const Tower *tower, float cut_share) {
    Footprint plan = tower->plan;
    return cut_share > 0 ? outline_chamfered(plan.centre, plan.forward, plan.half_size_m,
                                             cut_share * glms_vec2_min(plan.half_size_m))
                         : outline_rectangle(plan.centre, plan.forward, plan.half_size_m);
}

// Raises a share of the tower's height on an outline, and roofs it.
static void add_stage(Site *site, Tower *tower, const Polygon *outline, float share) {
    float top_m = tower->floor_m + fmaxf(roundf(share * tower->storeys), 1) * tower->skin.storey_m;
    facade_walls(&site->shell, tower->skin, outline, tower->floor_m, top_m);
    facade_lid(&site->shell, skin_matt(site->art->decks.colours[0]), outline, top_m);
    site_add_core(site, outline, top_m);
    tower->floor_m = top_m;
}

// Pale by day, with a line of neon under it by night.
static void add_collar(Site *site, const Tower *tower, const Polygon *outline) {
    float z = tower->floor_m;
    const vec2s rim[] = {v2(0.45f, z), v2(0.45f, z + 0.9f), v2(-0.3f, z + 0.9f), v2(-0.3f, z)};
    facade_moulding(&site->shell, skin_matt(site->art->pale), outline, rim, COUNT_OF(rim));
    facade_moulding(&site->shell, tower->neon, outline, (vec2s[]){v2(0, z - 0.7f), v2(0.45f, z)}, 2);
}

static void narrow(Tower *tower, float share) {
    tower->plan.half_size_m = glms_vec2_scale(tower->plan.half_size_m, share);
}

static vec3s summit(const Tower *tower) {
    return v3(tower->plan.centre.x, tower->plan.centre.y, tower->floor_m);
}

static void add_fins(Site *site, const Tower *tower, const Polygon *outline, float foot_m, int every_bays) {
    Skin stone = {.colour = colour_mix(tower->skin.colour, site->art->pale, 0.5f), .glow = 22, .uplit = true};
    for (int side = 0; side < outline->count; side++) {
        Wall wall = wall_of(outline, side);
        int bays = wall_bays(wall, tower->skin);
        for (int bay = 1; bay < bays; bay++) {
            float along_m = wall.length_m * bay / bays;
            if (min_int(bay, bays - bay) % every_bays == 1 % every_bays) {
                facade_ledge(&site->trim, stone, wall_part(wall, along_m - 0.35f, along_m + 0.35f), 0.55f,
                             foot_m, tower->floor_m + 1.6f);
            }
        }
    }
}

// Stone, in setbacks, under a floodlit stepped crown.
static void raise_ziggurat(Site *site, Tower *tower) {
    static const float shares[] = {0.55f, 0.25f, 0.14f};
    tower->skin.colour = site_pick(site, site_chance(site, 0.7f) ? &site->art->stones : &site->art->bricks);
    tower->skin.windows = WINDOWS_PIERS;
    tower->skin.panes = colour_scale(tower->skin.panes, 0.7f);
    tower->skin.bay_m = 2.6f;
    for (int i = 0; i < COUNT_OF(shares); i++) {
        Polygon outline = chamfered(tower, 0);
        float foot_m = tower->floor_m;
        tower->skin.uplit = i > 0;
        tower->skin.glow = (uint8_t)(14 * i);
        add_stage(site, tower, &outline, shares[i]);
        add_fins(site, tower, &outline, foot_m, 2);
        narrow(tower, 0.78f);
    }
    Skin crown = {site_chance(site, 0.5f) ? site->art->gold : site->art->copper, .gloss = 170, .glow = 70,
                  .uplit = true};
    for (int i = 0; i < 3; i++) {
        Polygon step = chamfered(tower, 0.4f);
        facade_prism(&site->shell, crown, &step, tower->floor_m, tower->floor_m + 2.6f);
        tower->floor_m += 2.6f;
        narrow(tower, 0.68f);
    }
    roof_add_mast(site, summit(tower), 6 + 0.6f * tower->storeys);
}

// Glass, with its corners cut more deeply at each setback, under a lantern.
static void raise_crystal(Site *site, Tower *tower) {
    static const float shares[] = {0.62f, 0.3f};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        Polygon outline = chamfered(tower, 0.28f + 0.2f * i);
        add_stage(site, tower, &outline, shares[i]);
        add_collar(site, tower, &outline);
        narrow(tower, 0.84f);
    }
    Polygon outline = chamfered(tower, 0.48f);
    Skin glass = {colour_mix(tower->skin.panes, tower->neon.colour, 0.3f), .gloss = 240, .glow = 60,
                  .uplit = true};
    float rise_m = 1.5f * glms_vec2_min(tower->plan.half_size_m);
    facade_pyramid(&site->shell, glass, &outline, tower->floor_m, tower->floor_m + rise_m);
    tower->floor_m += rise_m - 1;
    roof_add_mast(site, summit(tower), 9);
}

// A sheer slab, cut off at a slant and edged with light.
static void raise_blade(Site *site, Tower *tower) {
    Polygon outline = chamfered(tower, 0);
    float foot_m = tower->floor_m, grade = site_chance(site, 0.5f) ? 0.55f : -0.55f;
    add_stage(site, tower, &outline, 0.9f);
    Slope slope = {summit(tower), glms_vec2_scale(v2_left(tower->plan.forward), grade)};
    slope.at.z += fabsf(grade) * tower->plan.half_size_m.y + 1;
    Skin glass = {.colour = tower->skin.panes, .gloss = 240};
    facade_wedge(&site->shell, glass, glass, &outline, tower->floor_m, slope);
    vec3s tips[4];
    for (int i = 0; i < COUNT_OF(tips); i++) {
        vec2s at = outline.corners[i];
        tips[i] =
            v3(at.x, at.y, slope.at.z + glms_vec2_dot(glms_vec2_sub(at, tower->plan.centre), slope.rise));
    }
    for (int i = 0; i < COUNT_OF(tips); i++) {
        builder_strut(skin_brush(&site->shell, skin_matt(site->art->pale)), v3(tips[i].x, tips[i].y, foot_m),
                      tips[i], 0.55f);
        builder_strut(skin_brush(&site->shell, tower->neon), tips[i], tips[(i + 1) % COUNT_OF(tips)], 0.55f);
    }
}

// Round, in rings, with a halo.
static void raise_drum(Site *site, Tower *tower) {
    enum { SIDES = 16, STAGES = 3 };
    Footprint *plan = &tower->plan;
    if (site_chance(site, 0.6f)) {
        tower->skin.colour = site->art->pale;
        tower->skin.windows = WINDOWS_RIBBON;
    }
    Polygon outline =
        outline_round(plan->centre, plan->forward, glms_vec2_scale(plan->half_size_m, 0.97f), SIDES);
    for (int i = 0; i < STAGES; i++) {
        add_stage(site, tower, &outline, 0.95f / STAGES);
        add_collar(site, tower, &outline);
    }
    Polygon hub = outline_round(plan->centre, plan->forward, glms_vec2_scale(plan->half_size_m, 0.5f), SIDES);
    add_stage(site, tower, &hub, 0);
    float z = tower->floor_m, out_m = 0.4f * glms_vec2_min(plan->half_size_m);
    facade_moulding(&site->shell, tower->neon, &hub, (vec2s[]){v2(0, z), v2(out_m, z + 1.4f)}, 2);
    Polygon saucer = outline_grown(&hub, out_m);
    facade_pyramid(&site->shell, skin_matt(site->art->pale), &saucer, z + 1.4f, z + 3);
    roof_add_mast(site, summit(tower), 16);
}

static void add_helipad(Site *site, const Tower *tower) {
    const float radius_m = 4.2f;
    vec2s centre = tower->plan.centre, forward = tower->plan.forward;
    float z = tower->floor_m + 1.2f;
    Polygon pad = outline_round(centre, forward, v2(radius_m, radius_m), 12);
    facade_prism(&site->trim, skin_matt(site->art->metal), &pad, tower->floor_m, z);
    facade_moulding(&site->trim, skin_glowing(site->art->gold, 60), &pad,
                    (vec2s[]){v2(0, z + 0.1f), v2(-0.5f, z + 0.1f)}, 2);
    for (int i = -1; i <= 1; i++) {
        Polygon stroke = outline_rectangle(v2_along(centre, forward, 1.2f * i), forward,
                                           i ? v2(0.3f, 1.9f) : v2(0.9f, 0.3f));
        facade_lid(&site->trim, skin_glowing(site->art->pale, 30), &stroke, z + 0.1f);
    }
}

// A framed slab with a taller glass one set through it, which carries a name.
static void raise_pair(Site *site, Tower *tower) {
    Tower low = *tower;
    float side = site_chance(site, 0.5f) ? 1 : -1;
    low.plan.centre = footprint_point(tower->plan, 0, 0.35f * side);
    low.plan.half_size_m.y *= 0.65f;
    low.skin.colour = site_pick(site, &site->art->plasters);
    low.skin.windows = WINDOWS_GRID;
    Polygon outline = chamfered(&low, 0);
    add_stage(site, &low, &outline, site_range(site, 0.55f, 0.75f));
    add_collar(site, &low, &outline);

    tower->plan.centre = footprint_point(tower->plan, 0, -0.3f * side);
    tower->plan.half_size_m = glms_vec2_mul(tower->plan.half_size_m, v2(0.8f, 0.7f));
    outline = chamfered(tower, 0);
    add_stage(site, tower, &outline, 0.92f);
    facade_walls(&site->shell, skin_matt(site->art->metal), &outline, tower->floor_m, tower->floor_m + 4.5f);
    Random brand = site->random;
    for (int i = 0; i < outline.count; i++) {
        site->random = brand; // the same name on every side
        sign_on_wall(site, LEGEND_BRAND, wall_of(&outline, i), tower->floor_m + 2.2f, 2.8f,
                     tower->neon.colour);
    }
    tower->floor_m += 4.5f;
    roof_flat(site, &outline, tower->floor_m, site->art->pale, 0.2f);
    add_helipad(site, tower);
}

static void add_podium(Site *site, const Massing *massing, Skin skin) {
    skin.colour = site_pick(site, site_chance(site, 0.6f) ? &site->art->stones : &site->art->plasters);
    skin.windows = (WindowPattern[]){WINDOWS_GRID, WINDOWS_RIBBON, WINDOWS_PIERS}[site_below(site, 3)];
    skin.storey_m = massing->storey_m;
    building_enclose(site, massing, skin, skin_textured(colour_scale(skin.colour, 0.75f), TEXTURE_ASHLAR),
                     shops_line);
    roof_flat(site, &massing->building->lot, massing->eaves_m, site->art->pale, 0.3f);
    if (massing->eaves_m - massing->first_floor_m > 6 && site_chance(site, 0.6f)) {
        sign_add_blade(site, massing->front, 0.4f, massing->first_floor_m + 0.6f, massing->eaves_m);
    }
}

void tower_raise(Site *site, const Massing *massing) {
    static void (*const shapes[])(Site *, Tower *) = {raise_ziggurat, raise_crystal, raise_blade, raise_drum,
                                                      raise_pair};
    const Building *building = massing->building;
    Colour glass = site_pick(site, &site->art->glasses);
    Skin skin = {colour_mix(glass, site->art->pale, 0.45f),
                 glass,
                 .windows = WINDOWS_CURTAIN,
                 .bay_m = 3.2f,
                 .storey_m = 3.7f,
                 .gloss = 60};
    Tower tower = {massing->room, site_inhabit(site, skin), .floor_m = massing->eaves_m};
    tower.neon = skin_glowing(site_pick(site, &site->art->neons), 210);
    tower.storeys = (int)((building->floor_m + building->height_m - massing->eaves_m) / skin.storey_m);
    vec2s *half_m = &tower.plan.half_size_m;
    float most_m = fminf(widest_half_m, 1.5f * glms_vec2_min(*half_m));
    *half_m = glms_vec2_minv(*half_m, v2(most_m, most_m));
    add_podium(site, massing, tower.skin);
    shapes[site_below(site, COUNT_OF(shapes))](site, &tower);
}
