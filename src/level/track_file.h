// Track files: our own JSON, the centre-line CSV and GeoJSON that are imported, and compiled arenas.
// docs/track-files.md gives the formats. Every error names the file and the cause.
#pragma once

#include "level/import/remarks.h"
#include "level/text_buffer.h"
#include "level/track.h"

typedef enum {
    TRACK_FORMAT_JSON,
    TRACK_FORMAT_CSV,
    TRACK_FORMAT_GEOJSON,
    TRACK_FORMAT_MODEL,
    TRACK_FORMAT_COUNT
} TrackFormat;
extern const char *const track_endings[TRACK_FORMAT_COUNT];
// Whether the name has one of those endings, in any letter case.
bool track_is_file_name(const char *path);

// Reads any format. The numbers are finite and in range, but the road may be undrivable, or have no points.
bool track_read(const char *path, Track *track, Error *error);
// The same, adding to `remarks` whatever an import had to change or assume.
bool track_read_remarked(const char *path, Track *track, Remarks *remarks, Error *error);
// track_read, then track_check: a track that loads can be built and raced on. It logs whatever an import
// had to change or assume.
bool track_load(const char *path, Track *track, Error *error);
// As JSON. Reading the file gives back every number exactly, and so the same level.
bool track_save(const char *path, const Track *track, Error *error);

// track_read for a file in memory, with a zero byte at `size`. It is JSON unless `name` ends in .csv.
bool track_parse(const char *name, const char *text, size_t size, Track *track, Error *error);
// Appends what track_save would write.
void track_print(const Track *track, TextBuffer *out);
