#pragma once

#include "core/import/question.h"
#include "widgets/importing/import_session.h"

#include <QWidget>

class QComboBox;

namespace plumbline {

/// Shows how the files were read, and lets the user override it or answer a question.
class DialectBar : public QWidget {
    Q_OBJECT

public:
    explicit DialectBar(ImportSession& session);

    /// Moves the focus to the setting that answers a question, and says whether it is here.
    bool pointTo(Question::Topic topic);

private:
    void refresh();
    void apply();

    ImportSession& m_session;
    QComboBox* m_sheet;
    QComboBox* m_encoding;
    QComboBox* m_separator;
    QComboBox* m_decimalMark;
    QComboBox* m_dateOrder;
    QComboBox* m_namesakes;
};

} // namespace plumbline
