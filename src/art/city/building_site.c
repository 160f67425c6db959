#include "art/city/building_site.h"

Site *site_create(const City *city, const BuildingArt *art, Arena *arena) {
    Site *site = ARENA_NEW(arena, Site);
    site->city = city;
    site->art = art;
    site->shell = site->trim = site->fine = builder_start(arena);
    return site;
}

Mesh *site_mesh(Site *site, Layer layer) {
    Builder *builders[LAYER_COUNT] = {&site->shell, &site->trim, &site->fine};
    return &builders[layer]->mesh;
}

void site_clear(Site *site) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        Mesh *mesh = site_mesh(site, layer);
        mesh->vertex_count = mesh->index_count = 0;
    }
    site->sign_count = site->lamp_count = site->core_count = 0;
}

void site_add_sign(Site *site, ShopSign sign) {
    if (site->sign_count < SITE_MAX_SIGNS) {
        site->signs[site->sign_count++] = sign;
    }
}

void site_add_lamp(Site *site, vec3s position, Colour colour, float strength, float range_m, float halo_m) {
    if (site->lamp_count < SITE_MAX_LAMPS) {
        site->lamps[site->lamp_count++] =
            (SiteLamp){position, glms_vec3_scale(colour_linear(colour), strength), range_m, halo_m};
    }
}

void site_add_core(Site *site, const Polygon *outline, float top_m) {
    if (site->core_count < SITE_MAX_CORES) {
        site->cores[site->core_count++] = (Core){*outline, top_m};
    }
}

// Unblended, so that the colours stay clean.
Colour site_pick(Site *site, const Palette *palette) {
    Colour colour = palette->colours[site_below(site, palette->count)];
    return colour_scale(colour, site_range(site, 0.95f, 1.03f));
}

float site_range(Site *site, float low, float high) {
    return random_range(&site->random, low, high);
}

int site_below(Site *site, int count) {
    return random_below(&site->random, count);
}

bool site_chance(Site *site, float probability) {
    return random_chance(&site->random, probability);
}

Skin site_inhabit(Site *site, Skin skin) {
    skin.lit = byte_of(site_range(site, 0.16f, 0.55f));
    skin.luck = (uint8_t)site_below(site, UINT8_MAX);
    return skin;
}

vec2s site_ground_m(const Site *site, Wall wall) {
    float first_m = city_height_m(site->city, wall.start);
    float second_m = city_height_m(site->city, v2_along(wall.start, wall.along, wall.length_m));
    return v2(fminf(first_m, second_m), fmaxf(first_m, second_m));
}

Wall lot_front(const Polygon *lot) {
    static const float worth[STREET_KIND_COUNT] = {
        0.01f, [STREET_AVENUE] = 2, [STREET_SIDE] = 1, [STREET_ALLEY] = 0.4f};
    Wall best = wall_of(lot, 0);
    for (int i = 1; i < lot->count; i++) {
        Wall wall = wall_of(lot, i);
        best = wall.length_m * worth[wall.street] > best.length_m * worth[best.street] ? wall : best;
    }
    return best;
}

vec2s footprint_point(Footprint footprint, float forward_share, float left_share) {
    vec2s ahead = v2_along(footprint.centre, footprint.forward, forward_share * footprint.half_size_m.x);
    return v2_along(ahead, v2_left(footprint.forward), left_share * footprint.half_size_m.y);
}

static bool fits(Footprint footprint, const Wall *walls, int count, float margin_m) {
    for (const Wall *wall = walls; wall < walls + count; wall++) {
        float reach_m = fabsf(glms_vec2_dot(wall->out, footprint.forward)) * footprint.half_size_m.x +
                        fabsf(glms_vec2_cross(wall->out, footprint.forward)) * footprint.half_size_m.y;
        if (glms_vec2_dot(glms_vec2_sub(wall->start, footprint.centre), wall->out) < reach_m + margin_m) {
            return false;
        }
    }
    return true;
}

// Pushes out each side in turn, from the middle, until none will go further.
Footprint footprint_within(const Polygon *outline, vec2s forward, float margin_m) {
    const float step_m = 0.25f;
    Wall walls[POLYGON_MAX_CORNERS];
    for (int i = 0; i < outline->count; i++) {
        walls[i] = wall_of(outline, i);
    }
    Footprint footprint = {polygon_centre(outline), .forward = forward};
    vec2s way = forward;
    for (int side = 0, refusals = 0; refusals < 4; side++) {
        Footprint larger = footprint;
        larger.centre = v2_along(larger.centre, way, step_m);
        larger.half_size_m.raw[side % 2] += step_m;
        bool fitted = fits(larger, walls, outline->count, margin_m);
        footprint = fitted ? larger : footprint;
        refusals = fitted ? 0 : refusals + 1;
        way = v2_left(way);
    }
    return footprint;
}
