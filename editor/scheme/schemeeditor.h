#pragma once

#include "editor/context/windowcontext.h"
#include "editor/document/schemedocument.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace tw {

class KeywordTable;
class PictureBox;
class SettingEditor;

/// The page for a colour scheme: its table, the value being edited, and a preview.
class SchemeEditor final : public QWidget
{
    Q_OBJECT

public:
    explicit SchemeEditor(const WindowContext &context);

    /// Goes to the file and keyword that a problem concerns.
    void reveal(const Problem &problem);

private:
    SchemeDocument *document() const;
    scheme::Scope scope() const;
    /// The chosen value, if it is a colour.
    std::optional<scheme::Colour> colour() const;
    void addCommands();
    void addColourCommands();
    void layOut();
    void listSchemes();
    void refresh();
    void showChosen();
    void report(const Status &status);
    void copyTo(bool isWholeChapter);
    void switchNotation();
    void chooseAt(QPoint pixel);
    void addOverride();
    void newScheme();

    const WindowContext &m_context;
    QComboBox *m_schemes;
    QComboBox *m_overrides;
    QLineEdit *m_search;
    KeywordTable *m_table;
    PictureBox *m_preview;
    QLabel *m_title;
    QLabel *m_meaning;
    SettingEditor *m_setting;
};

} // namespace tw
