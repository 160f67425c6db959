#pragma once

#include "level/import/trace.h"

// Reads a table of centre-line points. The error gives the line and the cause.
bool csv_read(const char *text, size_t size, Arena *arena, Trace *trace, Remarks *remarks, Error *error);
