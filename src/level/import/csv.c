#include "level/import/csv.h"

#include "core/maths.h"
#include "core/text.h"
#include "level/import/columns.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TITLE_ROWS = 200 };
#define WIDEST_M 200.0
// An unnamed third column is a height if any of it is outside these.
static const double narrowest_likely_m = 3, widest_likely_m = 40;

static const struct {
    double low, high;
} ranges[COLUMN_COUNT] = {
    [COLUMN_X] = {-TRACE_FURTHEST_M, TRACE_FURTHEST_M},
    [COLUMN_Y] = {-TRACE_FURTHEST_M, TRACE_FURTHEST_M},
    [COLUMN_HEIGHT] = {-TRACE_HIGHEST_M, TRACE_HIGHEST_M},
    [COLUMN_RIGHT] = {0, WIDEST_M / 2},
    [COLUMN_LEFT] = {0, WIDEST_M / 2},
    [COLUMN_WIDTH] = {0, WIDEST_M},
    [COLUMN_LONGITUDE] = {-180, 360},
    [COLUMN_LATITUDE] = {-90, 90},
};

typedef struct {
    Rows body; // from the first row of numbers
    Columns columns;
    bool headed;
    char separator, decimal_mark;
    int row_count;
} Table;

// A spreadsheet's errors, such as #N/A and #REF!, only look like comments.
static bool is_comment(Slice row) {
    const char *first = row.start + strspn(row.start, " \"");
    return first[0] == '#' && strncmp(first, "#N/A", 4) != 0 && first[strcspn(first, "!,;\t\r\n ")] != '!';
}

// The separator that makes the most numbers and the least text of a row, or 0 if none makes two numbers.
static char separator_of(Slice row, int *surplus) {
    char best = 0;
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        Cells cells;
        cells_split(row, *separator, &cells);
        int numbers = 0;
        int words = 0;
        for (int i = 0; i < cells.count; i++) {
            bool valid = numeral_of(cells.cells[i]).valid;
            numbers += valid;
            words += !valid && cells.cells[i].start;
        }
        if (numbers >= 2 && (!best || numbers - words > *surplus)) {
            best = *separator;
            *surplus = numbers - words;
        }
    }
    return best;
}

static bool next_row(Rows *rows, char separator, Cells *cells) {
    Slice row;
    while (rows_next(rows, &row)) {
        if (!is_comment(row)) {
            cells_split(row, separator, cells);
            return true;
        }
    }
    return false;
}

static void find_header(Table *table) {
    Rows rows = table->body;
    Slice row;
    for (int i = 0; i < MAX_TITLE_ROWS && !table->headed && rows_next(&rows, &row); i++) {
        table->headed = columns_from_header(row, &table->columns);
    }
    if (table->headed) {
        table->body = rows;
    }
}

static bool has_number(Slice row) {
    const char *end = row.start + strcspn(row.start, "0123456789\r\n");
    return end < row.end;
}

// Passes over titles, or over a row of units under the header.
static bool find_numbers(Table *table, Error *error) {
    Rows rows = table->body;
    Slice row;
    for (int i = 0; i < MAX_TITLE_ROWS && rows_next(&rows, &row); i++, table->body = rows) {
        int surplus = 0;
        table->separator = (char)(is_comment(row) ? 0 : separator_of(row, &surplus));
        if (table->separator && (table->headed || surplus > 0)) {
            return true;
        }
        if (table->headed && !is_comment(row) && has_number(row)) {
            return error_set(error, "line %d: a point needs a number for both x and y", rows.number);
        }
    }
    return error_set(error, "too few points: there are no rows of numbers, such as x,y");
}

static bool lay_out(Table *table, Error *error) {
    find_header(table);
    if (!find_numbers(table, error)) {
        return false;
    }
    Rows rows = table->body;
    Cells cells;
    if (!table->headed && next_row(&rows, table->separator, &cells) &&
        !columns_by_position(cells.count, &table->columns)) {
        return error_set(error, "line %d has %d columns; add a header that names them, such as x_m,y_m",
                         rows.number, cells.count);
    }
    return true;
}

// What the numbers of a table say about its decimal mark.
typedef struct {
    bool point, comma;
    Numeral doubt; // the one with the most digits before its mark
    int doubt_line;
} Evidence;

static void weigh(Evidence *evidence, Numeral numeral, int line) {
    if (numeral.valid && !numeral.doubtful) {
        evidence->point |= numeral.mark == '.';
        evidence->comma |= numeral.mark == ',';
    } else if (numeral.valid && numeral.whole_digits > evidence->doubt.whole_digits) {
        evidence->doubt = numeral;
        evidence->doubt_line = line;
    }
}

// Counts the rows too. A number such as 1,234 is read as the rest of the file shows.
static bool find_decimal_mark(Table *table, Error *error) {
    Evidence evidence = {0};
    Cells cells;
    for (Rows rows = table->body; next_row(&rows, table->separator, &cells);) {
        if (++table->row_count > TRACE_MAX_POINTS) {
            return error_set(error, "it has more than the limit of %d points", TRACE_MAX_POINTS);
        }
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            if (table->columns.of[column].present) {
                weigh(&evidence, numeral_of(cells.cells[table->columns.of[column].cell]), rows.number);
            }
        }
    }
    table->decimal_mark = evidence.comma ? ',' : '.';
    if (evidence.point != evidence.comma || !evidence.doubt.valid) {
        return true;
    }
    // As thousands, 12,345 would be further out than a track reaches.
    bool plain = evidence.doubt.whole_digits > 1 || (evidence.doubt.mark == '.' && table->separator == ',');
    table->decimal_mark = evidence.doubt.mark;
    return (plain && !evidence.point) ||
           error_set(error,
                     "line %d: %s may be a decimal or thousands; save the file with one kind of decimal mark "
                     "and no thousands separators",
                     evidence.doubt_line, evidence.doubt.text);
}

static bool read_value(const Table *table, const Cells *cells, Column column, double *value, Error *error) {
    Slice cell = cells->cells[table->columns.of[column].cell];
    if (!cell.start) {
        return error_set(error, "%s is missing", column_names[column]);
    }
    Numeral numeral = numeral_of(cell);
    *value = numeral_value(&numeral, table->decimal_mark) * table->columns.of[column].unit_m;
    if (*value >= ranges[column].low && *value <= ranges[column].high) {
        return true;
    }
    char shown[40];
    snprintf(shown, sizeof shown, "%.*s", (int)(cell.end - cell.start), cell.start);
    text_copy(shown, sizeof shown, shown);
    if (isnan(*value)) {
        return error_set(error, "%s is \"%s\", which is not a number", column_names[column], shown);
    }
    return error_set(error, "%s is %s, outside the range from %.0f to %.0f", column_names[column], shown,
                     ranges[column].low, ranges[column].high);
}

static bool read_point(const Table *table, const Cells *cells, TracePoint *point, Error *error) {
    const Columns *columns = &table->columns;
    if (cells->count > columns->cell_count && numeral_of(cells->cells[columns->cell_count]).valid) {
        return error_set(error, "there are %d columns, not %d (decimal commas need semicolons between them)",
                         cells->count, columns->cell_count);
    }
    double values[COLUMN_COUNT] = {0};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        if (columns->of[column].present && !read_value(table, cells, column, &values[column], error)) {
            return false;
        }
    }
    bool metres = columns->of[COLUMN_X].present;
    bool sided = columns->of[COLUMN_RIGHT].present;
    *point = (TracePoint){{
        [CHANNEL_X] = values[metres ? COLUMN_X : COLUMN_LONGITUDE],
        [CHANNEL_Y] = values[metres ? COLUMN_Y : COLUMN_LATITUDE],
        [CHANNEL_Z] = values[COLUMN_HEIGHT],
        [CHANNEL_RIGHT] = sided ? values[COLUMN_RIGHT] : values[COLUMN_WIDTH] / 2,
        [CHANNEL_LEFT] = sided ? values[COLUMN_LEFT] : values[COLUMN_WIDTH] / 2,
    }};
    return true;
}

static void settle_third_column(Table *table, Remarks *remarks) {
    bool widths = true;
    Cells cells;
    for (Rows rows = table->body; widths && next_row(&rows, table->separator, &cells);) {
        Numeral numeral = numeral_of(cells.cells[table->columns.of[COLUMN_WIDTH].cell]);
        double value_m = numeral_value(&numeral, table->decimal_mark);
        widths = value_m >= narrowest_likely_m && value_m <= widest_likely_m;
    }
    if (!widths) {
        table->columns.of[COLUMN_HEIGHT] = table->columns.of[COLUMN_WIDTH];
        table->columns.of[COLUMN_WIDTH].present = false;
    }
    remarks_add(remarks, "the third column was read as %s (a header of x,y,%s says otherwise)",
                widths ? "widths" : "heights", widths ? "z" : "width");
}

// A template's column that nobody filled in.
static void drop_if_empty(Table *table, Column column) {
    bool filled = false;
    Cells cells;
    for (Rows rows = table->body; !filled && next_row(&rows, table->separator, &cells);) {
        filled = cells.cells[table->columns.of[column].cell].start != NULL;
    }
    table->columns.of[column].present &= filled;
}

bool csv_read(const char *text, size_t size, Arena *arena, Trace *trace, Remarks *remarks, Error *error) {
    if (memchr(text, '\0', size)) {
        return error_set(error, "it is not UTF-8 text; save it as \"CSV UTF-8\"");
    }
    Table table = {.body.rest = {text, text + size}};
    if (!lay_out(&table, error) || !find_decimal_mark(&table, error)) {
        return false;
    }
    for (Column column = COLUMN_HEIGHT; column <= COLUMN_WIDTH; column++) {
        drop_if_empty(&table, column);
    }
    const Columns *columns = &table.columns;
    if (columns->of[COLUMN_RIGHT].present != columns->of[COLUMN_LEFT].present) {
        return error_set(error, "it must give both the right and the left width, or neither");
    }
    if (!table.headed && columns->of[COLUMN_WIDTH].present) {
        settle_third_column(&table, remarks);
    }
    *trace = (Trace){
        .points = ARENA_ARRAY(arena, TracePoint, table.row_count),
        .has_widths = columns->of[COLUMN_RIGHT].present || columns->of[COLUMN_WIDTH].present,
        .has_heights = columns->of[COLUMN_HEIGHT].present,
    };
    Cells cells;
    for (Rows rows = table.body; next_row(&rows, table.separator, &cells);) {
        if (!read_point(&table, &cells, &trace->points[trace->count++], error)) {
            char line[32];
            snprintf(line, sizeof line, "line %d", rows.number);
            return error_within(error, line);
        }
    }
    if (columns->of[COLUMN_LONGITUDE].present) {
        trace_project(trace);
    }
    return true;
}
