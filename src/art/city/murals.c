#include "art/city/murals.h"

#include "art/city/shop_signs.h"

// Coats of paint lie this far apart, so that the depth buffer tells them apart as far as they are drawn.
static const float coat_m = 0.06f;
static const float least_m = 5, margin_m = 1.1f;

typedef struct {
    Site *site;
    Wall wall;
    float foot_m, height_m;
    int first_colour;
} Mural;

// Neighbours in the palette go together.
static Colour hue(const Mural *mural, int index) {
    const Palette *accents = &mural->site->art->accents;
    return accents->colours[(mural->first_colour + index) % accents->count];
}

// Corners run from 0 to 1 across and up.
static void daub(const Mural *mural, int coat, Colour colour, const vec2s *corners, int count) {
    vec3s points[2 * POLYGON_MAX_CORNERS] = {0};
    for (int i = 0; i < count; i++) {
        points[i] = wall_point(mural->wall, corners[i].x * mural->wall.length_m, coat * coat_m,
                               mural->foot_m + corners[i].y * mural->height_m);
    }
    facade_face(&mural->site->trim, (Skin){.colour = colour, .glow = 12}, points, count);
}

static void daub_stripe(const Mural *mural, int coat, Colour colour, float low, float high) {
    daub(mural, coat, colour, (vec2s[]){v2(0, low), v2(1, low), v2(1, high), v2(0, high)}, 4);
}

// Its radius is a share of the shorter side.
static void daub_disc(const Mural *mural, int coat, Colour colour, vec2s centre, float radius) {
    float radius_m = radius * fminf(mural->wall.length_m, mural->height_m);
    vec2s corners[2 * POLYGON_MAX_CORNERS],
        size = v2(radius_m / mural->wall.length_m, radius_m / mural->height_m);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = glms_vec2_add(centre, glms_vec2_mul(v2_heading(TAU * i / COUNT_OF(corners)), size));
    }
    daub(mural, coat, colour, corners, COUNT_OF(corners));
}

static void paint_sunset(const Mural *mural) {
    enum { BANDS = 5, PEAKS = 3 };
    for (int i = 0; i < BANDS; i++) {
        daub_stripe(mural, 1, colour_mix(hue(mural, 0), hue(mural, 1), i / (BANDS - 1.0f)), (float)i / BANDS,
                    (i + 1.0f) / BANDS);
    }
    daub_disc(mural, 2, mural->site->art->pale, v2(0.55f, 0.6f), 0.27f);
    for (int i = 0; i < PEAKS; i++) {
        float left = 0.22f * i, peak = site_range(mural->site, 0.3f, 0.6f);
        daub(mural, 3 + i % 2, colour_scale(hue(mural, 3), i % 2 ? 0.5f : 0.8f),
             (vec2s[]){v2(left, 0), v2(left + 0.56f, 0), v2(left + 0.28f, peak)}, 3);
    }
}

static void paint_tiles(const Mural *mural) {
    int columns = max_int((int)(mural->wall.length_m / 3.2f), 1),
        rows = max_int((int)(mural->height_m / 3.2f), 1);
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns, turn = site_below(mural->site, 4);
        vec2s corners[5];
        for (int k = 0; k < COUNT_OF(corners); k++) {
            int corner = (k + turn) % 4;
            corners[k] = v2((float)(column + (corner == 1 || corner == 2)) / columns,
                            (float)(row + (corner >= 2)) / rows);
        }
        daub(mural, 1, hue(mural, site_below(mural->site, 3)), corners, 3);
        daub(mural, 1, i % 2 ? mural->site->art->pale : hue(mural, 3), corners + 2, 3);
    }
}

static void paint_advert(const Mural *mural) {
    const BuildingArt *art = mural->site->art;
    daub_stripe(mural, 1, colour_scale(hue(mural, 0), 0.55f), 0, 0.32f);
    daub_stripe(mural, 1, hue(mural, 0), 0.32f, 1);
    for (int ring = 0; ring < 3; ring++) {
        daub_disc(mural, 2 + ring, ring % 2 ? hue(mural, 2) : art->pale, v2(0.5f, 0.66f),
                  0.29f - 0.09f * ring);
    }
    sign_on_wall(mural->site, LEGEND_BRAND, wall_proud(mural->wall, coat_m),
                 mural->foot_m + 0.16f * mural->height_m, 0.18f * mural->height_m, art->pale);
}

void mural_paint(Site *site, Wall wall, float foot_m, float top_m) {
    static void (*const painters[])(const Mural *) = {paint_sunset, paint_tiles, paint_advert};
    float height_m = fminf(top_m - foot_m - 2 * margin_m, 1.4f * wall.length_m);
    float width_m = fminf(wall.length_m - 2 * margin_m, 2.2f * height_m);
    if (fminf(width_m, height_m) < least_m) {
        return;
    }
    Mural mural = {site, wall_part(wall, (wall.length_m - width_m) / 2, (wall.length_m + width_m) / 2),
                   top_m - margin_m - height_m, height_m, site_below(site, site->art->accents.count)};
    painters[site_below(site, COUNT_OF(painters))](&mural);
}
