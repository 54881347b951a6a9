#pragma once

#include <QString>

namespace plumbline {

/// Draws windows in memory unless the environment names a platform, and drops the warnings with which that
/// platform lists what it cannot do. Call it before making the application.
inline void drawOffscreen() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support")) {
                usual(type, context, text);
            }
        });
}

} // namespace plumbline
