#include "app/commands/commands.h"

#include "app/governor.h"
#include "app/report.h"
#include "app/studio.h"
#include "os/clock.h"
#include "os/process.h"

#include <stdlib.h>

#define START_S 10.0f
#define AUTO_SCALE_FPS 30.0f
#define AUTO_SCALE_SETTLING_S 3.0
// Timing the passes stalls GL between them, so it gets frames of its own after the measured ones.
enum { PASS_FRAMES = 10 };

typedef struct {
    double *frame_ms;
    int frames;
    double draw_calls, triangles; // summed over the frames
} Measurements;

typedef struct {
    const Options *options;
    Studio studio;
    Governor governor;
} Bench;

static void draw_and_finish(Bench *bench) {
    studio_draw(&bench->studio);
    if (bench->options->in_window) {
        window_present(bench->studio.display.window);
    }
    renderer_finish(bench->studio.display.renderer);
}

// Returns how long it took.
static double run_frame_s(Bench *bench) {
    double start_s = clock_now_s();
    studio_step(&bench->studio);
    draw_and_finish(bench);
    double frame_s = clock_now_s() - start_s;
    if (bench->options->auto_scale) {
        Display *display = &bench->studio.display;
        bench->governor = governor_after(bench->governor, (float)frame_s, 1 / AUTO_SCALE_FPS,
                                         governor_scale_of(FEWEST_LINES_DRIVING, display->viewport.height));
        display_set_taste(display, (Taste){.render_scale = (float)bench->governor.scale / SCALE_FULL});
    }
    return frame_s;
}

static void measure_frame(Bench *bench, Measurements *measured) {
    measured->frame_ms[measured->frames++] = run_frame_s(bench) * 1000;
    RenderStats stats = renderer_stats(bench->studio.display.renderer);
    measured->draw_calls += stats.draw_calls;
    measured->triangles += stats.triangles;
}

static int compare_doubles(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void report_frames(cJSON *report, Measurements *measured) {
    int count = measured->frames;
    double *sorted = measured->frame_ms;
    qsort(sorted, count, sizeof *sorted, compare_doubles);
    report_add_number(report, "frames", count);
    cJSON *frame_ms = cJSON_AddObjectToObject(report, "frame_ms");
    report_add_number(frame_ms, "median", (sorted[(count - 1) / 2] + sorted[count / 2]) / 2);
    report_add_number(frame_ms, "p99", sorted[(int)ceil(count * 0.99) - 1]);
    report_add_number(report, "draw_calls", round(measured->draw_calls / count));
    report_add_number(report, "triangles", round(measured->triangles / count));
}

static void report_passes(cJSON *report, Bench *bench, int frames) {
    Renderer *renderer = bench->studio.display.renderer;
    renderer_time_passes(renderer, true);
    double total_ms[RENDER_MAX_PASSES] = {0};
    RenderStats stats = {0};
    for (int frame = 0; frame < frames; frame++) {
        studio_step(&bench->studio);
        draw_and_finish(bench);
        stats = renderer_stats(renderer);
        for (int pass = 0; pass < stats.pass_count; pass++) {
            total_ms[pass] += stats.pass_ms[pass];
        }
    }
    cJSON *passes = cJSON_AddObjectToObject(report, "passes_ms");
    for (int pass = 0; pass < stats.pass_count; pass++) {
        report_add_number(passes, stats.pass_names[pass], total_ms[pass] / frames);
    }
}

bool command_bench(const Options *options, Error *error) {
    assert(options->frames > 0);
    int scale = options->render_scale == OPTION_UNSET ? SCALE_FULL : options->render_scale;
    Bench bench = {.options = options, .governor = governor_at(scale)};
    Studio *studio = &bench.studio;
    if (!studio_open(studio, options, error)) {
        return false;
    }
    studio->display.trial_lamps = options->trial_lamps;
    if (options->in_window) {
        window_set_vsync(studio->display.window, false);
    }
    studio_run_to(studio, START_S);
    draw_and_finish(&bench);
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "renderer", renderer_name(studio->display.renderer));
    report_add_number(report, "first_frame_s", process_age_s());

    for (double spent_s = 0; options->auto_scale && spent_s < AUTO_SCALE_SETTLING_S;) {
        spent_s += run_frame_s(&bench);
    }
    Arena arena = {0};
    Measurements measured = {.frame_ms = ARENA_ARRAY(&arena, double, options->frames)};
    do {
        measure_frame(&bench, &measured);
    } while (measured.frames < options->frames && !process_stop_requested());
    report_frames(report, &measured);
    report_add_number(report, "render_scale", bench.governor.scale);
    report_passes(report, &bench, process_stop_requested() ? 1 : min_int(PASS_FRAMES, measured.frames));
    report_add_number(report, "lights",
                      options->trial_lamps + landscape_light_count(game_landscape(studio->stage.game)));
    report_add_number(report, "peak_rss_mib", process_peak_rss_mib());
    report_print(report, options->json);

    arena_free(&arena);
    return studio_close(studio, error);
}
