#include "view/place/courtscape.h"

#include "art/city/look.h"
#include "art/colour.h"
#include "art/court/panels.h"
#include "art/court/surroundings.h"
#include "view/frequency_look.h"

// The white pieces are drawn in parts, near to far, so that what is hidden costs little.
enum { PARTS_ACROSS = 6, PARTS = PARTS_ACROSS * PARTS_ACROSS + 1, RINGS = 3, MAX_LAMPS = 96 };
static const int rings[RINGS] = {0, 3, 5};
static const float strip_glow = 2.4f, colour_glow = 2.6f, works_glow = 4;
static const float spill_m = 3.6f, spill_strength = 1.3f, ceiling_lamp_m = 8, lamp_spacing_m = 14;
static const vec3s house_light = {{0.24f, 0.2f, 0.2f}};
static const uint32_t strips[THEME_COUNT] = {[THEME_NIGHT] = 0xb8e8ff,
                                             [THEME_ALPINE] = 0xd8f0ff,
                                             [THEME_DESERT] = 0xffe4c4,
                                             [THEME_CAMPUS] = 0xd8f0ff};

typedef struct {
    const Piece *piece;
    const Shelved *solid[RINGS], *veil[RINGS];
} Coloured;

struct Courtscape {
    Theme theme;
    const Shelved *parts[PARTS], *panels, *works, *land, *towers;
    Coloured *coloured;
    int coloured_count;
    Light floodlights[SURROUNDINGS_MASTS], lamps[MAX_LAMPS];
    int lamp_count;
};

// The last holds the ground and the outer wall.
static int part_of(const Court *court, const Piece *piece) {
    if (glms_vec3_max(piece->half_size_m) > court->high.y / 2) {
        return PARTS - 1;
    }
    int x = (int)(PARTS_ACROSS * ramp(court->low.x, court->high.x, piece->centre.x));
    int y = (int)(PARTS_ACROSS * ramp(court->low.y, court->high.y, piece->centre.y));
    return min_int(y, PARTS_ACROSS - 1) * PARTS_ACROSS + min_int(x, PARTS_ACROSS - 1);
}

// Under a deck, unless there is one close by.
static void hang_lamp(Courtscape *courtscape, Builder *builder, const Piece *piece) {
    const float half_m = 0.9f, drop_m = 0.03f;
    vec3s at = v3(piece->centre.x, piece->centre.y, piece->centre.z - piece->half_size_m.z - drop_m);
    bool wanted = piece->kind == PIECE_FLOOR && at.z > 1 &&
                  fminf(piece->half_size_m.x, piece->half_size_m.y) > 2 * half_m &&
                  courtscape->lamp_count < MAX_LAMPS;
    for (int i = 0; wanted && i < courtscape->lamp_count; i++) {
        wanted = glms_vec3_distance(courtscape->lamps[i].position, at) > lamp_spacing_m / 2;
    }
    if (!wanted) {
        return;
    }
    panels_add_one(builder, (Cladding){{.colour = colour_from_hex(0xffffff), .glow = 110}, PATTERN_OUTLINE},
                   (vec3s[]){v3(at.x - half_m, at.y + half_m, at.z), v3(at.x + half_m, at.y + half_m, at.z),
                             v3(at.x + half_m, at.y - half_m, at.z), v3(at.x - half_m, at.y - half_m, at.z)});
    at.z -= 1;
    courtscape->lamps[courtscape->lamp_count++] =
        (Light){at, ceiling_lamp_m,
                .colour = glms_vec3_scale(colour_linear(colour_from_hex(strips[courtscape->theme])), 2.2f)};
}

static void build_white(Courtscape *courtscape, const Court *court, Shelf *shelf) {
    Builder builder = builder_start(&shelf->workshop);
    for (int part = 0; part < PARTS; part++) {
        for (const Piece *piece = court->pieces; piece < court->pieces + court->piece_count; piece++) {
            if (piece->frequency == FREQUENCY_WHITE && part_of(court, piece) == part) {
                panels_add_white(&builder, court, piece);
                hang_lamp(courtscape, &builder, piece);
            }
        }
        courtscape->parts[part] = shelf_take(shelf, &builder, (MeshStyle){.material = MATERIAL_PANEL});
    }
}

static void build_coloured(Courtscape *courtscape, const Court *court, Shelf *shelf) {
    Builder builder = builder_start(&shelf->workshop);
    courtscape->coloured = ARENA_ARRAY(&shelf->arena, Coloured, court->piece_count);
    for (const Piece *piece = court->pieces; piece < court->pieces + court->piece_count; piece++) {
        if (piece->frequency == FREQUENCY_WHITE) {
            continue;
        }
        Coloured *coloured = &courtscape->coloured[courtscape->coloured_count++];
        coloured->piece = piece;
        for (int i = 0; i < RINGS; i++) {
            panels_add_coloured(&builder, court, piece, frequency_in_ring(piece->frequency, rings[i]));
            coloured->veil[i] = shelf_add(shelf, builder.mesh, (MeshStyle){.material = MATERIAL_VEIL});
            // With no shadow, the light does not jump when the viewer shifts.
            coloured->solid[i] =
                shelf_take(shelf, &builder, (MeshStyle){MATERIAL_PANEL, .no_shadow = rings[i] > 0});
        }
    }
}

Courtscape *courtscape_create(const Level *level, const ThemeArt *art, Shelf *shelf) {
    Courtscape *courtscape = ARENA_NEW(&shelf->arena, Courtscape);
    courtscape->theme = art->theme;
    build_white(courtscape, level->court, shelf);
    build_coloured(courtscape, level->court, shelf);
    Surroundings around = surroundings_build(level, art, &shelf->workshop);
    courtscape->panels = shelf_add(shelf, around.panels.mesh, (MeshStyle){MATERIAL_PANEL, .no_shadow = true});
    courtscape->works = shelf_add(shelf, around.works.mesh, (MeshStyle){MATERIAL_PLAIN, .no_shadow = true});
    courtscape->land = shelf_add(shelf, around.land.mesh, (MeshStyle){MATERIAL_FOLIAGE, .no_shadow = true});
    courtscape->towers =
        shelf_add(shelf, around.towers.mesh, (MeshStyle){MATERIAL_FACADE, .no_shadow = true});
    for (int i = 0; i < SURROUNDINGS_MASTS; i++) {
        vec3s at = around.floodlights[i];
        courtscape->floodlights[i] =
            (Light){at, 85, v3(3.4f, 3, 2.4f), v3(-at.x, -at.y, -2.2f * at.z), 0.75f, 6};
    }
    return courtscape;
}

static Instance in_place(Colour tint, float glow) {
    return (Instance){.pose.orientation = glms_quat_identity(), .tint = tint, .glow = glow};
}

void courtscape_draw(const Courtscape *courtscape, Scene *scene, bool gloomy) {
    float darkness = city_darkness(courtscape->theme, gloomy);
    // The glow of the whole place, which keeps its shadows light enough to fight in.
    Atmosphere *air = &scene->atmosphere;
    air->sky_light = v3_along(air->sky_light, house_light, darkness);
    air->ground_light = v3_along(air->ground_light, house_light, darkness);
    Instance white = in_place(colour_from_hex(strips[courtscape->theme]), strip_glow);
    for (int i = 0; i < PARTS; i++) {
        shelved_draw(courtscape->parts[i], scene, &white);
    }
    shelved_draw(courtscape->panels, scene, &white);
    Instance works =
        in_place(colour_faded(colour_from_hex(0xffffff), darkness), works_glow * lerp(0.5f, 1, darkness));
    shelved_draw(courtscape->works, scene, &works);
    shelved_draw(courtscape->land, scene, &works);
    shelved_draw(courtscape->towers, scene, &works);
    for (int i = 0; i < SURROUNDINGS_MASTS; i++) {
        Light light = courtscape->floodlights[i];
        light.colour = glms_vec3_scale(light.colour, darkness);
        scene_add_light(scene, &light);
    }
    for (int i = 0; i < courtscape->lamp_count; i++) {
        scene_add_light(scene, &courtscape->lamps[i]);
    }
}

void courtscape_draw_colours(const Courtscape *courtscape, Scene *scene, const Tuning *tuning) {
    int ring = (tuning->ring >= rings[1]) + (tuning->ring >= rings[2]);
    for (int i = 0; i < courtscape->coloured_count; i++) {
        const Coloured *coloured = &courtscape->coloured[i];
        const Piece *piece = coloured->piece;
        Colour colour = frequency_colour(scene->taste, frequency_in_ring(piece->frequency, tuning->ring));
        float opacity = tuning_opacity(tuning, piece->frequency);
        Instance instance = in_place(colour_faded(colour, opacity), colour_glow);
        shelved_draw(opacity == 1 ? coloured->solid[ring] : coloured->veil[ring], scene, &instance);
        if (glms_vec3_max(piece->half_size_m) > 1) {
            scene_add_light(scene,
                            &(Light){piece->centre, glms_vec3_max(piece->half_size_m) + spill_m,
                                     .colour = glms_vec3_scale(colour_linear(colour),
                                                               spill_strength * (0.5f + 2 * opacity))});
        }
    }
}

int courtscape_light_count(const Courtscape *courtscape) {
    return SURROUNDINGS_MASTS + courtscape->lamp_count + courtscape->coloured_count;
}
