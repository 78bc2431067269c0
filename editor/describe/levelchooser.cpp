#include "editor/describe/levelchooser.h"

#include "editor/art/pictures.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"

#include <QPainter>
#include <QScreen>

namespace tw {
namespace {

using described::Draft;

constexpr QSize pictureSize(240, 150);

/// A long level shows its beginning, since all of it would be a thin line.
QIcon pictureOf(const Draft &draft, qreal pixelRatio)
{
    const QSize room = pictureSize * pixelRatio;
    QPixmap picture(room);
    picture.fill(Qt::transparent);
    if (draft.sample) {
        const Size size = draft.sample->size();
        const double scale = std::min(1.0 * room.height() / size.height,
                                      1.0 * room.width() / std::min(size.width, 3 * size.height));
        const QImage level = renderLevel({*draft.sample, Look()}, GridIndex::Main,
                                         scale < 1 ? scale : std::floor(scale));
        QPainter(&picture).drawImage(std::max(0, room.width() - level.width()) / 2,
                                     (room.height() - level.height()) / 2, level);
    }
    picture.setDevicePixelRatio(pixelRatio);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

/// Where the files leave a doubt about what a cell is: the readings that do give a draft.
std::vector<Draft> otherDraftsOf(const QString &path)
{
    std::vector<Draft> drafts;
    for (const described::DraftOptions &options :
         std::initializer_list<described::DraftOptions>{{.coding = CellCoding::Character},
                                                        {.coding = CellCoding::Number},
                                                        {.encoding = "ISO-8859-1"}}) {
        Result<Draft> draft = described::draftDescription(DiskSource(), {path}, options);
        if (draft && !options.encoding.isEmpty())
            draft->summary += u' ' + Tr::tr("The text is taken for Latin-1.");
        if (draft && std::ranges::count(drafts, draft->text, &Draft::text) == 0)
            drafts.push_back(*draft);
    }
    return drafts;
}

class LevelChooser final : public QDialog
{
public:
    LevelChooser(QWidget *parent, const QString &path, described::Survey survey)
        : QDialog(parent), m_survey(std::move(survey))
    {
        setWindowTitle(Tr::tr("Which Are the Levels?"));
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize(pictureSize);
        m_list->setWordWrap(true);
        m_list->setTextElideMode(Qt::ElideMiddle);
        const QSize cell = pictureSize + QSize(24, 5 * fontMetrics().height());
        m_list->setGridSize(cell);
        for (const Draft &draft : m_survey.drafts) {
            auto *item =
                new QListWidgetItem(pictureOf(draft, devicePixelRatioF()), draft.summary, m_list);
            item->setSizeHint(cell - QSize(8, 8));
            item->setToolTip(plainToolTip(draft.summary));
        }
        const bool hasAny = !m_survey.drafts.empty();
        m_list->setCurrentRow(0);
        QDialogButtonBox *buttons = dialogButtons(*this, Tr::tr("&Use These"));
        buttons->button(QDialogButtonBox::Ok)->setVisible(hasAny);
        buttons->addButton(
            pushButton(Tr::tr("&Point Out a Level…"), [this, path] { pointOut(path); }),
            QDialogButtonBox::ResetRole);
        QLabel *doubt =
            wrapped(named(Tr::tr("What could not be read"),
                          plainLabel(m_survey.doubt ? m_survey.doubt->text() : QString())));
        setLayout(columnLayout(
            {wrapped(plainLabel(
                 m_list->count() == 1
                     ? Tr::tr("Tilewright is unsure of this reading. Use it if the picture shows "
                              "your level, or point out the text of one.")
                 : hasAny
                     ? Tr::tr("Tilewright is unsure which of these are the game's levels. Choose "
                              "them, or point out the text of one.")
                     : Tr::tr("Tilewright has found no levels that it is sure of. If they are "
                              "text, point one out."))),
             {m_list, 1},
             doubt,
             buttons}));
        doubt->setVisible(m_survey.doubt.has_value());
        m_list->setVisible(hasAny);
        connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        const int count = m_list->count();
        resize(QSize(std::clamp(count, 2, 3) * cell.width() + 70,
                     (count + 2) / 3 * cell.height() + 150)
                   .boundedTo(screen()->availableSize() - QSize(20, 60)));
    }

    Draft chosen() const
    {
        return m_pointedOut ? *m_pointedOut : m_survey.drafts[std::max(m_list->currentRow(), 0)];
    }

    void accept() override
    {
        if (m_pointedOut || !m_survey.drafts.empty())
            QDialog::accept();
    }

private:
    void pointOut(const QString &path)
    {
        const QString likely = m_survey.doubt ? m_survey.doubt->file
                                              : joinPath(chosen().folder, chosen().files.first());
        m_pointedOut = askForExample(this, path, likely);
        if (m_pointedOut)
            accept();
    }

    described::Survey m_survey;
    std::optional<Draft> m_pointedOut;
    QListWidget *m_list = listWidget(Tr::tr("Files that may be the levels"));
};

} // namespace

std::optional<Result<described::Survey>>
surveyWithProgress(QWidget *parent, const QStringList &paths, described::DraftOptions options)
{
    options.progress = std::make_shared<Progress>();
    return runWithProgress(
        parent, Tr::tr("Looking at the files…"),
        [paths, options](const std::stop_token &stop) {
            described::DraftOptions own = options;
            own.stop = stop;
            return described::surveyLevels(DiskSource(), paths, own);
        },
        options.progress.get());
}

std::optional<Draft> chooseLevels(QWidget *parent, const QString &path, described::Survey survey)
{
    if (survey.drafts.empty() && survey.doubt->line) {
        const auto others = runWithProgress(parent, Tr::tr("Looking at the files…"),
                                            [path] { return otherDraftsOf(path); });
        if (!others)
            return {};
        survey.drafts = *others;
    }
    LevelChooser chooser(parent, path, std::move(survey));
    return chooser.exec() == QDialog::Accepted ? std::optional(chooser.chosen()) : std::nullopt;
}

} // namespace tw
