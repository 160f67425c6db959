// The questions that the Controls panel asks.
#pragma once

#include "app/app.h"

// Call it last in a pass: it replaces the panel's widgets.
void controls_ask(App *app, Asking asking);
// The interface while a question is open.
void controls_run_dialog(App *app);
// Says why, if it cannot.
void controls_bind(App *app, Binding binding, InputSource source);
