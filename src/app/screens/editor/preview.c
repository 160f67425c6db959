#include "app/screens/editor/preview.h"

#include "app/venue.h"
#include "core/hash.h"
#include "level/nav.h"
#include "render/still.h"
#include "view/obstacles.h"

#define FIELD_OF_VIEW_RAD 0.9f
#define RISE 0.42f // of the camera, for each metre that it stands back
#define LEAST_HEADROOM_M 5.0f
#define CLOSE_UP 0.35f

typedef struct {
    uint64_t fingerprint;
    Venue *venue; // null for none
} Build;

struct Preview {
    Arena arena;
    Renderer *renderer;
    ObstacleModels obstacles;
    Scene scene;
    Build shown, next;
    bool next_unwanted;
    Still still;
    uint64_t still_hash;
};

Preview *preview_create(Renderer *renderer) {
    Arena arena = {0};
    Preview *preview = ARENA_NEW(&arena, Preview);
    preview->arena = arena;
    preview->renderer = renderer;
    preview->obstacles = obstacle_models_create(renderer);
    scene_init(&preview->scene, &preview->arena);
    return preview;
}

static void free_build(Build *build) {
    venue_free(build->venue);
    *build = (Build){0};
}

void preview_forget(Preview *preview) {
    if (preview->next.venue) {
        venue_abandon(preview->next.venue);
        preview->next_unwanted = true;
    }
    free_build(&preview->shown);
}

void preview_free(Preview *preview) {
    preview_forget(preview);
    free_build(&preview->next);
    still_free(&preview->still);
    obstacle_models_free(&preview->obstacles);
    arena_free(&preview->arena);
}

static void take_up_build(Preview *preview) {
    if (preview->next_unwanted) {
        free_build(&preview->next);
    } else if (venue_upload(preview->next.venue, preview->renderer, VENUE_SLICE_S)) {
        free_build(&preview->shown);
        preview->shown = preview->next;
        preview->next = (Build){0};
    }
}

// Obstacles are drawn straight from the track, so moving one needs no build.
static uint64_t hash_place(const Track *track) {
    uint64_t hash = hash_int(hash_int(HASH_START, track->theme), (int32_t)track->terrain_seed);
    return hash_bytes(hash_int(hash, track->closed), track->points,
                      track->point_count * sizeof *track->points);
}

void preview_update(Preview *preview, const Track *track) {
    if (preview->next.venue && venue_is_built(preview->next.venue)) {
        take_up_build(preview);
    }
    if (track && !preview->next.venue && hash_place(track) != preview->shown.fingerprint) {
        preview->next = (Build){hash_place(track), venue_start(track)};
        preview->next_unwanted = false;
    }
}

bool preview_is_building(const Preview *preview) {
    return preview->next.venue != NULL;
}

const Level *preview_level(const Preview *preview) {
    return preview->shown.venue ? venue_level(preview->shown.venue) : NULL;
}

static Camera camera_at(const Level *level, Vantage vantage) {
    vantage.distance_m *= vantage.close_up ? CLOSE_UP : 1;
    RoadSample road = road_at(&level->road, nav_locate(level, vantage.target).distance_m);
    float heading_rad = atan2f(road.axes.forward.y, road.axes.forward.x) + vantage.swing_rad;
    vec3s eye =
        v3_along(vantage.target, v3(-cosf(heading_rad), -sinf(heading_rad), RISE), vantage.distance_m);
    eye.z = fmaxf(eye.z, terrain_height(&level->terrain, v3_xy(eye)) + LEAST_HEADROOM_M);
    vec3s aim = v3_along(vantage.target, v3(0, 0, 1), vantage.distance_m * RISE / 4);
    vec3s forward = glms_vec3_normalize(glms_vec3_sub(aim, eye));
    vec3s up = glms_vec3_normalize(v3_along(v3(0, 0, 1), forward, -forward.z));
    return (Camera){eye, forward, up, FIELD_OF_VIEW_RAD};
}

void preview_draw(Preview *preview, Display *display, Rect rect, Vantage vantage, const Track *track) {
    Camera camera = camera_at(preview_level(preview), vantage);
    Viewport pixels = chart_pixels(display->painter, rect);
    uint64_t hash = hash_bytes(preview->shown.fingerprint, &camera, sizeof camera);
    hash = hash_bytes(hash, track->obstacles, track->obstacle_count * sizeof *track->obstacles);
    overlay_flush(display->painter->overlay);
    if (hash == preview->still_hash && still_covers(&preview->still, pixels)) {
        still_show(&preview->still, display->viewport.height);
        return;
    }
    Scene *scene = &preview->scene;
    scene_clear(scene);
    scene->camera = camera;
    scene->frozen = true;
    obstacles_draw_standing(&preview->obstacles, scene, preview_level(preview), track->obstacles,
                            track->obstacle_count);
    landscape_draw(venue_landscape(preview->shown.venue), scene, display->quality, WEATHER_DRY, 0);
    renderer_draw_scene(preview->renderer, scene, display->quality, pixels);
    still_take(&preview->still, pixels, display->viewport.height);
    preview->still_hash = hash;
}
