#include "art/city/pavements.h"

#include "art/city/street_paint.h"
#include "art/colour.h"

static const float corner_m = 4.6f, kerbstone_m = 0.32f;
// It hides the step to a neighbour that is drawn at another level of detail.
static const float skirt_m = 0.8f;
static const uint32_t gravel = 0xc8b490, soil = 0x544034;
// Each plaza has a pale stone and two that make its pattern.
static const uint32_t plaza_stones[][3] = {
    {0xd8ccb8, 0xb8684c, 0x6c7484}, {0xd4d0c8, 0x587c94, 0xc8a068}, {0xdcc8a8, 0x98584c, 0x648c7c}};

static void lay_kerb(Paver *paver, const Parcels *parcels, const Parcel *parcel, const Patch *kerb,
                     const Patch *inside) {
    paver_dip(paver, colour_scale(parcels->art->ground.shoulder, 1.14f), TEXTURE_SAND, KERB_M);
    paver_lay_around(paver, *kerb, inside);
    paver_dip(paver, colour_scale(parcels->art->ground.shoulder, 0.6f), TEXTURE_SAND, KERB_M);
    for (int i = 0; i < kerb->count; i++) {
        vec2s from = kerb->corners[i], to = kerb->corners[(i + 1) % kerb->count];
        if (!parcel->promenade || polygon_edge_under(&parcel->block.outline, from, to) < 0) {
            paver_hang(paver, from, to, 2 * KERB_M, 0.8f);
        }
    }
}

static void lay_pavement(Paver *paver, const Parcels *parcels, const Parcel *parcel, const Patch *kerb,
                         Lod lod) {
    const Block *block = &parcel->block;
    Patch inside = *kerb, plot = patch_of(&block->plot);
    if (lod < LOD_FAR) {
        float widths_m[POLYGON_MAX_CORNERS] = {0};
        for (int i = 0; i < block->kerb.count; i++) {
            widths_m[i] = block->kerb.tags[i] == STREET_NONE ? 0 : kerbstone_m;
        }
        Polygon within = polygon_inset(&block->kerb, widths_m);
        inside = patch_rounded(&within, corner_m - kerbstone_m, lod == LOD_NEAR ? 5 : 3);
        lay_kerb(paver, parcels, parcel, kerb, &inside);
    }
    paver_dip(paver, parcels->art->ground.shoulder, TEXTURE_ASHLAR, KERB_M);
    paver_lay_around(paver, inside, &plot);
}

static void dip_in_stone(Paver *paver, const Parcels *parcels, const Parcel *parcel, int stone) {
    Colour colour = colour_from_hex(
        plaza_stones[(parcel->promenade ? 1 : parcel - parcels->parcels) % COUNT_OF(plaza_stones)][stone]);
    paver_dip(paver, colour_mix(colour, parcels->art->ground.shoulder, 0.25f),
              stone ? TEXTURE_BRICK : TEXTURE_ASHLAR, KERB_M);
}

// Rings round the middle: by turns a plain band and a wreath of pointed rays.
static void lay_rosette(Paver *paver, const Parcels *parcels, const Parcel *parcel) {
    enum { RAYS = 20, RINGS = 9 };
    const Polygon *plot = &parcel->block.plot;
    const float ring_m = 13, band_m = 1.6f;
    vec2s centre = polygon_centre(plot);
    for (int i = 0; i < RINGS * RAYS; i++) {
        int ring = i / RAYS;
        vec2s from = v2_heading(TAU * (i % RAYS) / RAYS), to = v2_heading(TAU * (i % RAYS + 1) / RAYS);
        const float radii_m[] = {ring * ring_m, (ring + 1) * ring_m - 2 * band_m,
                                 (ring + 1) * ring_m - band_m, (ring + 1) * ring_m};
        vec2s a[4], b[4];
        for (int k = 0; k < 4; k++) {
            a[k] = v2_along(centre, from, radii_m[k]);
            b[k] = v2_along(centre, to, radii_m[k]);
        }
        vec2s tip = glms_vec2_lerp(a[1], b[1], 0.5f);
        dip_in_stone(paver, parcels, parcel, 0);
        paver_lay_within(paver, (Patch){3, {a[0], a[1], tip}}, plot);
        paver_lay_within(paver, (Patch){3, {b[0], tip, b[1]}}, plot);
        paver_lay_within(paver, patch_quad(a[1], a[2], b[2], b[1]), plot);
        dip_in_stone(paver, parcels, parcel, 1 + ring % 2);
        paver_lay_within(paver, (Patch){ring > 0 ? 3 : 0, {a[0], tip, b[0]}}, plot);
        dip_in_stone(paver, parcels, parcel, 2 - ring % 2);
        paver_lay_within(paver, patch_quad(a[2], a[3], b[3], b[2]), plot);
    }
}

// The `index`th of the bands that cross a plot, counted from its middle.
static Patch band(const Polygon *plot, vec2s direction, float width_m, int index) {
    const float reach_m = 200;
    vec2s middle = v2_along(polygon_centre(plot), v2_left(direction), index * width_m);
    return patch_strip(v2_along(middle, direction, -reach_m), v2_along(middle, direction, reach_m),
                       width_m / 2);
}

static void lay_promenade(Paver *paver, const Parcels *parcels, const Parcel *parcel, Lod lod) {
    const Polygon *plot = &parcel->block.plot;
    float width_m = lod == LOD_FAR ? 400 : 3;
    vec2s along = parcel->frontages[0].direction;
    vec2s slant = glms_vec2_normalize(v2_along(v2_left(along), along, 0.7f));
    int bands = 1 + (int)(parcel->frontages[0].street->length_m / 2 / width_m) + 4;
    for (int i = -bands; i <= bands; i++) {
        dip_in_stone(paver, parcels, parcel, i & 1);
        paver_lay_within(paver, band(plot, slant, width_m, i), plot);
    }
}

static void lay_paths(Paver *paver, const City *city, const Polygon *plot) {
    float lift_m = KERB_M + COAT_M;
    for (const Path *path = city->paths; path < city->paths + city->path_count; path++) {
        if (polygon_entry_share(plot, path->ends[0], path->ends[1], 0) < 1) {
            paver_dip(paver, colour_from_hex(gravel), TEXTURE_GRAVEL, lift_m += COAT_M);
            paver_lay_within(paver, patch_strip(path->ends[0], path->ends[1], PATH_HALF_WIDTH_M), plot);
        }
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        paver_dip(paver, colour_from_hex(gravel), TEXTURE_GRAVEL, lift_m + COAT_M);
        paver_lay_within(paver, patch_disc(v3_xy(sight->position), sight->radius_m + 3, 20), plot);
    }
}

// The lines would only confuse a starting grid.
static bool is_under_the_grid(const Level *level, const Frontage *frontage) {
    vec2s middle = frontage_point(frontage, frontage->street->length_m / 2, 0);
    vec2s line = v3_xy(level->gates[0].centre), back = v3_xy(level->grid[LEVEL_GRID_SLOTS - 1].position);
    return level->track.setting == SETTING_CITY_CIRCUIT &&
           (segment_distance_m(line, back, middle) < 4 ||
            segment_distance_m(frontage->start, level->city->junctions[frontage->ahead].at, line) < 1);
}

static void paint_on_loop(Paver *paver, const Polygon *outline, const Pose *origin, vec2s from_m,
                          vec2s to_m) {
    Axes axes = axes_of(origin->orientation);
    vec2s forward = glms_vec2_normalize(v3_xy(axes.forward));
    vec2s middle = v2_along(v3_xy(origin->position), v2_left(forward), (from_m.y + to_m.y) / 2);
    paver_lay_within(paver,
                     patch_strip(v2_along(middle, forward, from_m.x), v2_along(middle, forward, to_m.x),
                                 (to_m.y - from_m.y) / 2),
                     outline);
}

// The chequered line begins where the lap is timed.
static void paint_grid(Paver *paver, const Parcels *parcels, const Polygon *outline) {
    enum { ROWS = 3, COLUMNS = 16 };
    const float check_m = 0.8f;
    const Gate *gate = &parcels->level->gates[0];
    Pose line = {orientation_facing(gate->axes.forward, gate->axes.up), gate->centre};
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int row = i / COLUMNS, column = i % COLUMNS;
        vec2s corner = v2(row * check_m, (column - COLUMNS / 2.0f) * check_m);
        paver_dip(paver, (row + column) % 2 ? colour_from_hex(0x202028) : parcels->art->road.paint,
                  TEXTURE_NONE, COAT_M);
        paint_on_loop(paver, outline, &line, corner, glms_vec2_adds(corner, check_m));
    }
    paver_dip(paver, parcels->art->road.paint, TEXTURE_NONE, COAT_M);
    for (const Pose *slot = parcels->level->grid; slot < parcels->level->grid + LEVEL_GRID_SLOTS; slot++) {
        paint_on_loop(paver, outline, slot, v2(2.6f, -1.35f), v2(2.85f, 1.35f));
        paint_on_loop(paver, outline, slot, v2(1.4f, -1.35f), v2(2.6f, -1.2f));
        paint_on_loop(paver, outline, slot, v2(1.4f, 1.2f), v2(2.6f, 1.35f));
    }
}

void pavements_lay(Paver *paver, const Parcels *parcels, const Parcel *parcel, Lod lod) {
    static const int corner_steps[PARCEL_LODS] = {5, 3, 1};
    const Block *block = &parcel->block;
    // What lies on top goes first, so that what it hides is not shaded.
    for (int i = 0; i < parcel->frontage_count; i++) {
        if (!is_under_the_grid(parcels->level, &parcel->frontages[i])) {
            street_paint_lay(paver, parcels, &parcel->frontages[i], lod);
        }
    }
    if (parcels->level->track.setting == SETTING_CITY_CIRCUIT && lod < LOD_FAR) {
        paint_grid(paver, parcels, &block->outline);
    }
    Patch kerb = patch_rounded(&block->kerb, lod == LOD_FAR ? corner_m / 2 : corner_m, corner_steps[lod]);
    lay_pavement(paver, parcels, parcel, &kerb, lod);
    if (parcel->promenade) {
        lay_promenade(paver, parcels, parcel, lod);
    } else if (block->use == BLOCK_PLAZA && block->plot.count > 0) {
        lay_rosette(paver, parcels, parcel);
    } else if (block->use == BLOCK_PARK) {
        lay_paths(paver, parcels->city, &block->plot);
    }
    paver_dip(paver, parcels->art->road.asphalt, TEXTURE_NONE, 0);
    paver_lay_around(paver, patch_of(&block->outline), &kerb);
    for (int i = 0; lod < LOD_FAR && i < block->outline.count; i++) {
        vec2s from = block->outline.corners[i];
        paver_hang(paver, from, glms_vec2_add(from, polygon_edge(&block->outline, i)), skirt_m, 0);
    }
}

int pavements_flower_beds(const City *city, const Parcel *parcel, vec2s beds[PARK_MAX_BEDS]) {
    const Polygon *plot = &parcel->block.plot;
    const float gap_m = 17;
    int count = 0;
    for (int edge = 0; parcel->block.use == BLOCK_PARK && edge < plot->count; edge++) {
        vec2s run = polygon_edge(plot, edge), inwards = v2_left(glms_vec2_normalize(run));
        int places = (int)(glms_vec2_norm(run) / gap_m);
        for (int i = 0; i < places && count < PARK_MAX_BEDS; i++) {
            vec2s at =
                v2_along(v2_along(plot->corners[edge], run, (i + 0.5f) / places), inwards, FLOWER_BED_M + 1);
            bool clear = polygon_depth_m(plot, at) > FLOWER_BED_M;
            for (const Path *path = city->paths; path < city->paths + city->path_count; path++) {
                clear &=
                    segment_distance_m(path->ends[0], path->ends[1], at) > PATH_HALF_WIDTH_M + FLOWER_BED_M;
            }
            beds[count] = at;
            count += clear;
        }
    }
    return count;
}

void pavements_lay_lawn(Paver *paver, const Parcels *parcels, const Parcel *parcel) {
    enum { STRIPES = 24 };
    const Polygon *plot = &parcel->block.plot;
    vec2s beds[PARK_MAX_BEDS];
    for (int i = pavements_flower_beds(parcels->city, parcel, beds) - 1; i >= 0; i--) {
        const Palette *flowers = &parcels->art->plants.flowers;
        paver_dip(paver, colour_mix(colour_from_hex(soil), flowers->colours[i % flowers->count], 0.55f),
                  TEXTURE_NONE, KERB_M + 2 * COAT_M);
        paver_lay(paver, patch_disc(beds[i], FLOWER_BED_M, 12));
    }
    vec2s mown = glms_vec2_normalize(polygon_edge(plot, polygon_longest_edge(plot)));
    for (int i = -STRIPES; i <= STRIPES; i++) {
        paver_dip(paver, colour_scale(parcels->art->ground.verge, i & 1 ? 1.06f : 0.95f), TEXTURE_NONE,
                  KERB_M);
        paver_lay_within(paver, band(plot, mown, 5, i), plot);
    }
}
