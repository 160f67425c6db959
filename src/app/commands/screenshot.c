#include "app/commands/commands.h"

#include "app/report.h"
#include "app/studio.h"

bool command_screenshot(const Options *options, Error *error) {
    Studio studio;
    if (!studio_open(&studio, options, error)) {
        return false;
    }
    studio_run_to(&studio, options->at_s);
    studio_draw(&studio);
    bool saved = display_save_png(&studio.display, options->outs[0], error);
    if (saved && options->json) {
        cJSON *report = cJSON_CreateObject();
        report_add_number(report, "at_s", game_time_s(studio.stage.game));
        report_add_number(report, "width", studio.display.viewport.width);
        report_add_number(report, "height", studio.display.viewport.height);
        report_print(report, true);
    }
    return studio_close(&studio, error) && saved;
}
