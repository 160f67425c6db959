#include "view/hud/street_map.h"

#include "ui/style.h"

#include <string.h>

enum { RIM_SIDES = 40, MOST_CORNERS = POLYGON_MAX_CORNERS + RIM_SIDES };

#define SEA_REACH 2.5f // in distances from the middle to the shore
#define THINNEST 0.6f
#define SIGHTS_FROM_RADIUS 40.0f

static const Colour land = {18, 16, 38, 225}, sea = {26, 66, 116, 255}, park = {30, 84, 62, 255},
                    plaza = {66, 58, 92, 255};
static const struct {
    float width_m;
    Colour colour;
} pens[STREET_KIND_COUNT] = {
    [STREET_AVENUE] = {17, {178, 174, 208, 255}},
    [STREET_SIDE] = {10, {116, 112, 150, 255}},
    [STREET_ALLEY] = {5, {78, 74, 108, 255}},
};

static void add_patch(StreetMap *map, Polygon outline, Colour colour) {
    if (map->patch_count < STREET_MAP_MAX_PATCHES) {
        map->patches[map->patch_count++] = (struct MapPatch){outline, colour};
    }
}

static void add_sea(StreetMap *map, const City *city) {
    const Polygon *border = &city->border;
    for (int i = 0; i < border->count; i++) {
        vec2s from = border->corners[i], to = border->corners[(i + 1) % border->count];
        // A little wide, or the seams between them would show.
        vec2s past = glms_vec2_lerp(from, to, 1.03f);
        if (city_sea_share(city, glms_vec2_lerp(from, to, 0.5f)) > 0.5f) {
            add_patch(
                map,
                (Polygon){{from, glms_vec2_scale(from, SEA_REACH), glms_vec2_scale(past, SEA_REACH), past},
                          .count = 4},
                sea);
        }
    }
}

void street_map_build(StreetMap *map, const City *city) {
    *map = (StreetMap){.centre_m = polygon_centre(&city->border), .street_count = city->street_count};
    for (int i = 0; i < city->border.count; i++) {
        map->radius_m = fmaxf(map->radius_m, glms_vec2_distance(map->centre_m, city->border.corners[i]));
    }
    for (int i = 0; i < city->junction_count; i++) {
        map->junctions_m[i] = city->junctions[i].at;
    }
    for (int i = 0; i < city->street_count; i++) {
        map->streets[i].ends[0] = (uint16_t)city->streets[i].ends[0];
        map->streets[i].ends[1] = (uint16_t)city->streets[i].ends[1];
        map->streets[i].kind = (uint16_t)city->streets[i].kind;
        map->streets_m += city->streets[i].length_m;
    }
    add_sea(map, city);
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->use != BLOCK_BUILT) {
            add_patch(map, block->outline, block->use == BLOCK_PARK ? park : plaza);
        }
    }
    for (int i = 0; i < SIGHT_KIND_COUNT; i++) {
        map->sights_m[i] = v3_xy(city->sights[i].position);
    }
}

// On the screen, from the porthole's centre.
static vec2s offset_of(Porthole porthole, vec2s at_m) {
    vec2s out = glms_vec2_scale(glms_vec2_sub(at_m, porthole.centre_m), porthole.radius / porthole.radius_m);
    return v2(glms_vec2_cross(out, porthole.up), -glms_vec2_dot(out, porthole.up));
}

vec2s porthole_place(Porthole porthole, vec2s at_m) {
    return glms_vec2_add(porthole.centre, offset_of(porthole, at_m));
}

vec2s porthole_pin(Porthole porthole, vec2s at_m, float margin) {
    vec2s offset = offset_of(porthole, at_m);
    float reach = porthole.radius - margin;
    return v2_along(porthole.centre, offset, reach / fmaxf(glms_vec2_norm(offset), reach));
}

bool porthole_shows(Porthole porthole, vec2s at_m, float margin) {
    return glms_vec2_norm(offset_of(porthole, at_m)) < porthole.radius - margin;
}

void porthole_line(Porthole porthole, Painter *painter, vec2s from_m, vec2s to_m, float width,
                   Colour colour) {
    vec2s from = offset_of(porthole, from_m), run = glms_vec2_sub(offset_of(porthole, to_m), from);
    vec2s way = glms_vec2_normalize(run);
    float nearest = -glms_vec2_dot(from, way);
    float half_chord =
        sqrtf(fmaxf(square(porthole.radius - width / 4) - square(glms_vec2_cross(from, way)), 0));
    // It overshoots its ends, so that lines which meet leave no notch.
    float first = fmaxf(-width / 4, nearest - half_chord);
    float last = fminf(glms_vec2_norm(run) + width / 4, nearest + half_chord);
    if (last > first && glms_vec2_norm(run) > 0) {
        from = glms_vec2_add(from, porthole.centre);
        painter_line(painter, (vec2s[]){v2_along(from, way, first), v2_along(from, way, last)}, 2, false,
                     width, colour);
    }
}

void porthole_rim(Porthole porthole, Painter *painter) {
    painter_arc(painter, porthole.centre, porthole.radius - 1, 0, TAU, 4, COLOUR_NIGHT);
    painter_arc(painter, porthole.centre, porthole.radius + 1, 0, TAU, 1.2f,
                colour_faded(COLOUR_MUTED, 0.6f));
}

// Keeps the part that is less than `reach` along `outward`, and returns how many corners it has.
static int trim(vec2s corners[MOST_CORNERS], int count, vec2s outward, float reach) {
    vec2s kept[MOST_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < MOST_CORNERS - 1; i++) {
        vec2s from = corners[i], to = corners[(i + 1) % count];
        float from_out = glms_vec2_dot(from, outward) - reach, to_out = glms_vec2_dot(to, outward) - reach;
        if (from_out < 0) {
            kept[kept_count++] = from;
        }
        if ((from_out < 0) != (to_out < 0)) {
            kept[kept_count++] = glms_vec2_lerp(from, to, from_out / (from_out - to_out));
        }
    }
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

static void draw_patch(const struct MapPatch *patch, Painter *painter, Porthole porthole) {
    vec2s corners[MOST_CORNERS];
    int count = patch->outline.count;
    for (int i = 0; i < count; i++) {
        corners[i] = offset_of(porthole, patch->outline.corners[count - 1 - i]);
    }
    for (int side = 0; side < RIM_SIDES && count > 0; side++) {
        count = trim(corners, count, v2_heading(TAU * side / RIM_SIDES), porthole.radius - 1);
    }
    for (int i = 0; i < count; i++) {
        corners[i] = glms_vec2_add(corners[i], porthole.centre);
    }
    if (count > 2) {
        painter_polygon(painter, corners, count, patch->colour);
    }
}

void street_map_draw(const StreetMap *map, Painter *painter, Porthole porthole) {
    painter_disc(painter, porthole.centre, porthole.radius, land);
    for (int i = 0; i < map->patch_count; i++) {
        draw_patch(&map->patches[i], painter, porthole);
    }
    for (int kind = STREET_ALLEY; kind > STREET_NONE; kind--) {
        float width = fmaxf(pens[kind].width_m * porthole.radius / porthole.radius_m, THINNEST);
        for (int i = 0; i < map->street_count; i++) {
            if (map->streets[i].kind == kind) {
                porthole_line(porthole, painter, map->junctions_m[map->streets[i].ends[0]],
                              map->junctions_m[map->streets[i].ends[1]], width, pens[kind].colour);
            }
        }
    }
    for (int i = 0; i < SIGHT_KIND_COUNT && porthole.radius > SIGHTS_FROM_RADIUS; i++) {
        if (porthole_shows(porthole, map->sights_m[i], 6)) {
            style_star(painter, porthole_place(porthole, map->sights_m[i]), 5.5f, COLOUR_TEXT);
        }
    }
}
