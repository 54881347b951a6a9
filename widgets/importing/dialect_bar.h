#pragma once

#include "core/import/question.h"
#include "widgets/importing/import_session.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace plumbline {

/// Shows how the files were read, and lets the user override it or answer a question.
class DialectBar : public QWidget {
    Q_OBJECT

public:
    explicit DialectBar(ImportSession& session);

    /// Moves the focus to the setting that answers a question, if it is here.
    void pointTo(Question::Topic topic);

private:
    void refresh();
    void apply();

    ImportSession& m_session;
    QComboBox* m_sheet;
    QComboBox* m_encoding;
    QComboBox* m_separator;
    QComboBox* m_decimalMark;
    QComboBox* m_dateOrder;
    QSpinBox* m_headerRow;
};

} // namespace plumbline
