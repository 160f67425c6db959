#include "level/track_csv.h"

#include "level/text_buffer.h"

// Positions have four decimals because curvature taken from points 2 m apart magnifies their rounding.

bool track_csv_save_centre_line(const char *path, const Level *level, Error *error) {
    TextBuffer out = {0};
    text_buffer_add(&out, "# x_m,y_m,w_tr_right_m,w_tr_left_m,z_m\n");
    for (int i = 0; i < level->road.count; i++) {
        const RoadSample *sample = &level->road.samples[i];
        text_buffer_add(&out, "%.4f,%.4f,%.3f,%.3f,%.4f\n", sample->centre.x, sample->centre.y,
                        sample->half_width_m, sample->half_width_m, sample->centre.z);
    }
    return text_buffer_save(&out, path, error);
}

bool track_csv_save_racing_line(const char *path, const Level *level, Error *error) {
    TextBuffer out = {0};
    text_buffer_add(&out, "# x_m,y_m\n");
    for (int i = 0; i < level->road.count; i++) {
        const RoadSample *sample = &level->road.samples[i];
        vec3s point = v3_along(sample->centre, sample->axes.left, level->line_offsets_m[i]);
        text_buffer_add(&out, "%.4f,%.4f\n", point.x, point.y);
    }
    return text_buffer_save(&out, path, error);
}
