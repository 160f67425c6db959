#include "level/import/remarks.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void remarks_add(Remarks *remarks, const char *format, ...) {
    Remarks remark;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark.text, sizeof remark.text, format, arguments);
    va_end(arguments);
    size_t used = strlen(remarks->text);
    snprintf(remarks->text + used, sizeof remarks->text - used, "%s%s", used ? "; " : "", remark.text);
}
