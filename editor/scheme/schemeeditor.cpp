#include "editor/scheme/schemeeditor.h"

#include "editor/document/schemedocument.h"
#include "editor/files/fileprogress.h"
#include "editor/scheme/keywordtable.h"
#include "editor/scheme/recolourdialogs.h"
#include "editor/scheme/schemepreview.h"
#include "editor/scheme/schemeshare.h"
#include "editor/scheme/settingeditor.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/picturebox.h"
#include "io/disk/disksource.h"
#include "io/formats/scheme/folders.h"
#include "model/base/tr.h"

#include <QGridLayout>
#include <QInputDialog>

namespace tw {
namespace {

class SchemeEditor final : public QWidget
{
public:
    explicit SchemeEditor(const WindowContext &context) : m_context(context)
    {
        addCommands();
        // Most windows never see a scheme, and start sooner without its controls.
        connect(&context.workspace, &Workspace::documentReplaced, this, [this] {
            if (!m_table && qobject_cast<SchemeDocument *>(m_context.workspace.document()))
                build();
            if (m_table)
                listSchemes();
        });
    }

private:
    void build()
    {
        m_schemes = comboBox(Tr::tr("Scheme"));
        m_overrides = comboBox(Tr::tr("Override"));
        m_search = lineEdit(Tr::tr("Search keywords"), Tr::tr("Search keywords"));
        m_table = new KeywordTable;
        m_preview = new PictureBox(Tr::tr("Preview"), [this](QPainter &painter, QSize size) {
            if (document())
                paintPreview(painter, size, {document()->scheme(), scope()});
        });
        m_title = wrapped(headingLabel({}));
        m_meaning = hintLabel();
        m_setting = new SettingEditor;
        layOut();
        connect(m_schemes, &QComboBox::activated, this, [this] {
            m_context.files.open(m_schemes->currentData().toString());
            listSchemes();
        });
        connect(&m_context.checker, &Checker::problemChosen, this, &SchemeEditor::reveal);
        connect(&m_context.files, &FileFlow::schemeFileOpened, this,
                [this](const QString &path) { reveal({.file = path}); });
        connect(m_preview, &PictureBox::pressed, this, &SchemeEditor::chooseAt);
        connect(m_overrides, &QComboBox::activated, this, &SchemeEditor::refresh);
        const auto endStep = [this] {
            if (document())
                document()->endMerging();
        };
        connect(m_table, &KeywordTable::chosen, this, endStep);
        connect(m_table, &KeywordTable::chosen, this, &SchemeEditor::showChosen);
        connect(m_setting, &SettingEditor::edited, this, [this](const scheme::Setting &setting) {
            report(document()->setValue(*m_table->keyword(), scope(), setting, "value"));
        });
        connect(m_setting, &SettingEditor::finished, this, endStep);
        connect(&m_context.workspace, &Workspace::changed, this, &SchemeEditor::refresh);
    }

    SchemeDocument *document() const
    {
        return m_table ? qobject_cast<SchemeDocument *>(m_context.workspace.document()) : nullptr;
    }

    scheme::Scope scope() const
    {
        return {m_table->chapter(), m_overrides->currentData().toString()};
    }

    /// The chosen value, if it is a colour.
    std::optional<scheme::Colour> colour() const
    {
        const scheme::Keyword *keyword = document() ? m_table->keyword() : nullptr;
        return keyword ? document()->scheme().resolve(*keyword, scope()).colour() : std::nullopt;
    }

    void addCommands()
    {
        const CommandMenu menu = m_context.actions.in(Menu::Scheme);
        const Condition isOpen = [this] { return document() != nullptr; };
        const Condition hasValue = [this] { return document() && m_table->keyword(); };
        const auto ownsValue = [this, hasValue] {
            using enum scheme::Source;
            return hasValue()
                   && document()->scheme().resolve(*m_table->keyword(), scope()).source
                          == (scope().overrideName.isEmpty() ? Chapter : Override);
        };
        menu.add({"scheme.copyValue", Tr::tr("Copy &Value To…")}, hasValue,
                 [this] { copyTo(false); });
        menu.add({"scheme.copyChapter", Tr::tr("Copy &Chapter To…")}, isOpen,
                 [this] { copyTo(true); });
        menu.add({"scheme.unset", Tr::tr("&Unset")}, ownsValue,
                 [this] { report(document()->unsetValue(*m_table->keyword(), scope())); });
        addColourCommands();
        menu.separate();
        menu.add({"scheme.addOverride", Tr::tr("&Add Override…"), {}, "add"}, isOpen,
                 [this] { addOverride(); });
        menu.add(
            {"scheme.removeOverride", Tr::tr("&Remove Override"), {}, "delete"},
            [this] { return document() && !scope().overrideName.isEmpty(); },
            [this] { document()->removeOverride(scope().overrideName); });
        menu.separate();
        menu.add({"scheme.makePreview", Tr::tr("Make &Preview.png")}, isOpen, [this] {
            const Result<QByteArray> png = previewPng(document()->scheme(), scope());
            if (png)
                document()->setPreview(*png);
            else
                report(png.error());
        });
        menu.add({"scheme.new", Tr::tr("&New Scheme")}, isOpen, [this] { newScheme(); });
        menu.add({"scheme.export", Tr::tr("&Export as a ZIP File…")}, isOpen,
                 [this] { exportSchemeAsZip(m_context, *document()); });
        menu.add({"scheme.install", Tr::tr("Install into &Game…")}, isOpen,
                 [this] { installSchemeInGame(m_context, *document()); });
    }

    void addColourCommands()
    {
        const CommandMenu menu = m_context.actions.in(Menu::Scheme);
        const Condition isOpen = [this] { return document() != nullptr; };
        const auto recolour = [this](auto askToRecolour) {
            return [this, askToRecolour] {
                if (const std::optional<int> count =
                        askToRecolour(this, {*document(), scope(),
                                             m_table->selectedColours(scope().overrideName)}))
                    m_context.say(Tr::tr("%n value(s) changed.", nullptr, *count));
            };
        };
        menu.addCheckable(
            {"scheme.hsv", Tr::tr("Write as &HSV")}, [this] { return colour().has_value(); },
            [this] { return colour() && colour()->notation == scheme::Notation::Hsv; },
            [this] { switchNotation(); });
        menu.separate();
        menu.add({"scheme.shift", Tr::tr("&Shift Colours…")}, isOpen, recolour(&askToShiftColours));
        menu.add({"scheme.replace", Tr::tr("Replace a C&olour…")}, isOpen,
                 recolour(&askToReplaceColour));
    }

    void layOut()
    {
        const auto button = [this](const char *id) {
            QToolButton *made = toolButton(m_context.actions[id]);
            made->setAutoRaise(false);
            return made;
        };
        connect(m_search, &QLineEdit::textChanged, m_table, &KeywordTable::narrowTo);
        m_overrides->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        QBoxLayout *top = rowLayout({{m_search, 1},
                                     plainLabel(Tr::tr("Scheme")),
                                     m_schemes,
                                     button("scheme.new"),
                                     plainLabel(Tr::tr("Override")),
                                     m_overrides,
                                     button("scheme.addOverride"),
                                     button("scheme.removeOverride")});

        QBoxLayout *left = columnLayout(
            {top,
             {m_table, 1},
             hintLabel(
                 Tr::tr("Plain values are set by the chapter, faint italic ones are "
                        "the game's defaults (? if unknown), and bold ones are overridden."))});

        auto *buttons = new QGridLayout;
        for (int i = 0; const char *id : {"scheme.hsv", "scheme.unset", "scheme.copyValue",
                                          "scheme.copyChapter", "scheme.shift", "scheme.replace"}) {
            QToolButton *made = button(id);
            made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            buttons->addWidget(made, i / 2, i % 2);
            ++i;
        }
        // It gives way in a low window, which would otherwise have to grow.
        m_preview->setMinimumSize(352, 132);
        m_preview->setMaximumSize(previewSizeFor(352));
        m_preview->setCursor(Qt::PointingHandCursor);
        m_preview->setToolTip(Tr::tr("Click anything to select the keyword that colours it."));
        QBoxLayout *right =
            columnLayout({{m_preview, 100}, m_title, m_meaning, {m_setting, 1}, buttons});

        setLayout(rowLayout({{left, 1}, right}));
        setFirstControl(*this, m_table);
    }

    void listSchemes()
    {
        m_schemes->clear();
        if (!document())
            return;
        QStringList siblings = scheme::findSchemes(DiskSource(), folderOf(document()->path()));
        if (!siblings.contains(document()->path()))
            siblings = QStringList{document()->path()};
        for (const QString &folder : std::as_const(siblings))
            m_schemes->addItem(fileNameOf(folder), folder);
        m_schemes->setCurrentIndex(m_schemes->findData(document()->path()));
    }

    void refresh()
    {
        if (!document())
            return;
        const QString chosen = scope().overrideName;
        m_overrides->clear();
        m_overrides->addItem(Tr::tr("None"));
        for (const QString &name : document()->scheme().overrideNames())
            m_overrides->addItem(name, name);
        m_overrides->setCurrentIndex(std::max(0, m_overrides->findData(chosen)));
        m_table->showScheme(document()->scheme(), scope().overrideName);
        showChosen();
    }

    void showChosen()
    {
        const scheme::Keyword *keyword = document() ? m_table->keyword() : nullptr;
        m_setting->setEnabled(keyword != nullptr);
        m_preview->update();
        m_context.actions.refresh();
        if (!keyword)
            return;
        const scheme::Resolved resolved = document()->scheme().resolve(*keyword, scope());
        m_title->setText(Tr::tr("%1, in %2").arg(keyword->name, scopeName(scope())));
        const QString meaning =
            Tr::tr("%1 (%2)").arg(keyword->meaning(), sourceName(resolved.source));
        m_meaning->setText((meaning + u'\n' + whyNotPreviewed(*keyword)).trimmed());
        m_setting->showSetting(*keyword, resolved.setting);
    }

    void report(const Status &status)
    {
        if (!status)
            showError(this, Tr::tr("The scheme was not changed."), status.error());
    }

    void copyTo(bool isWholeChapter)
    {
        QStringList names;
        std::ranges::transform(scheme::allChapters, std::back_inserter(names), scheme::chapterName);
        const QString from = names.takeAt(static_cast<int>(scope().chapter));
        bool isChosen = false;
        const QString name = QInputDialog::getItem(
            this, isWholeChapter ? Tr::tr("Copy Chapter") : Tr::tr("Copy Value"),
            Tr::tr("From %1 to:").arg(from), names, 0, false, &isChosen);
        if (!isChosen)
            return;
        const scheme::Scope to{*scheme::findChapter(name)};
        report(isWholeChapter ? document()->copyChapter({scope().chapter}, to)
                              : document()->copyValue(*m_table->keyword(), scope(), to));
    }

    void switchNotation()
    {
        using enum scheme::Notation;
        const scheme::Colour before = *colour();
        report(
            document()->respell(*m_table->keyword(), scope(), before.notation == Rgb ? Hsv : Rgb));
        const QString line = scheme::settingText(*colour());
        m_context.say(
            colour()->rgb() == before.rgb()
                ? Tr::tr("The file now says %1.").arg(line)
                : Tr::tr("The file now says %1, the nearest colour that HSV has.").arg(line));
    }

    void chooseAt(QPoint pixel)
    {
        if (const scheme::Keyword *keyword =
                keywordAt(pixel, m_preview->pixelSize(), {document()->scheme(), scope()})) {
            m_search->clear();
            m_table->choose(keyword, scope().chapter);
        }
    }

    void addOverride()
    {
        const QString name =
            QInputDialog::getText(this, Tr::tr("Add Override"),
                                  Tr::tr("The level's name, such as A20 or D06.4-inv:"))
                .trimmed();
        if (name.isEmpty())
            return;
        report(document()->addOverride(name));
        m_overrides->setCurrentIndex(std::max(0, m_overrides->findData(name)));
        refresh();
    }

    void newScheme()
    {
        const Result<QString> folder = document()->newScheme(folderOf(document()->path()));
        if (!folder) {
            showError(this, Tr::tr("The new scheme could not be made."), folder.error());
            return;
        }
        // Unsaved edits are in the copy, as with Save As, so there is nothing to ask.
        openScheme(m_context.window, m_context.workspace, *folder);
        m_context.say(Tr::tr("Copied to %1. The game lists it after a restart.").arg(*folder));
    }

    /// Goes to the file and keyword that a problem concerns.
    void reveal(const Problem &problem)
    {
        if (!document())
            return;
        const scheme::Scheme &scheme = document()->scheme();
        const QString path = problem.file.mid(document()->path().size() + 1);
        const auto chapter = scheme::findChapter(path);
        m_overrides->setCurrentIndex(
            chapter ? 0
                    : std::max(0, m_overrides->findData(fileNameOf(path).chopped(
                                      std::min<qsizetype>(4, path.size())))));
        const scheme::Keyword *keyword = nullptr;
        if (const auto text = scheme.texts().find(path);
            text != scheme.texts().end() && problem.line) {
            for (const scheme::Pair &pair : text->second->pairs())
                keyword = std::cmp_less(pair.line, *problem.line) ? pair.keyword : keyword;
        }
        m_table->choose(keyword, chapter.value_or(m_table->chapter()));
        refresh();
    }

    const WindowContext &m_context;
    QComboBox *m_schemes = nullptr;
    QComboBox *m_overrides = nullptr;
    QLineEdit *m_search = nullptr;
    KeywordTable *m_table = nullptr;
    PictureBox *m_preview = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_meaning = nullptr;
    SettingEditor *m_setting = nullptr;
};

} // namespace

QWidget *makeSchemeEditor(const WindowContext &context)
{
    return new SchemeEditor(context);
}

} // namespace tw
