import { useQuery } from "@apollo/client/react";
import { Box, Text, Textarea } from "@mantine/core";
import { Heart } from "lucide-react";
import type { ReactNode } from "react";
import {
  CommentsDocument,
  HandCommentDeleteDocument,
  HandCommentDocument,
  type HandDetailsFragment,
  HandLikeDocument,
  HandUnlikeDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { joinWithDots, formatDateTime } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { Section } from "../ui/Page";

export function LikeButton({ hand: { id, likeCount, viewerHasLiked } }: { hand: HandDetailsFragment }): ReactNode {
  return (
    <ActionButton
      ml="auto"
      variant={viewerHasLiked ? "light" : "default"}
      leftSection={<Heart size={16} fill={viewerHasLiked ? "currentColor" : "none"} />}
      aria-label={t.hand.like(likeCount)}
      aria-pressed={viewerHasLiked}
      mutation={viewerHasLiked ? HandUnlikeDocument : HandLikeDocument}
      variables={{ id }}
    >
      {likeCount.toLocaleString()}
    </ActionButton>
  );
}

export function Comments({ id }: { id: string }): ReactNode {
  const result = useQuery(CommentsDocument, { variables: { id } });
  const [comment] = useAction(HandCommentDocument);
  return (
    <Section title={t.hand.comments}>
      <Loaded result={result} pick={(data) => data.hand?.comments}>
        {({ nodes, pageInfo }) =>
          nodes.length === 0 ? (
            <Empty>{t.hand.noComments}</Empty>
          ) : (
            <>
              <ol className="rows">
                {nodes.map(({ id, author, text, createdAt, viewerCanDelete }) => (
                  <li key={id}>
                    <Box flex={1} miw={0}>
                      <Text size="xs" c="dimmed">
                        {joinWithDots(author?.name ?? t.hand.owner, formatDateTime(createdAt))}
                      </Text>
                      <Text style={{ whiteSpace: "pre-line" }}>{text}</Text>
                    </Box>
                    {viewerCanDelete && (
                      <OptionsMenu of={t.hand.commentOf(author?.name ?? t.hand.owner)}>
                        <ActionItem mutation={HandCommentDeleteDocument} variables={{ id }}>
                          {t.general.delete}
                        </ActionItem>
                      </OptionsMenu>
                    )}
                  </li>
                ))}
              </ol>
              <LoadMore page={pageInfo} result={result} />
            </>
          )
        }
      </Loaded>
      <Form
        isInline
        resetsOnSuccess
        submit={t.hand.send}
        onSubmit={(fields) => comment({ id, text: fields.text("text") })}
      >
        <Textarea name="text" label={t.hand.comment} maxLength={2000} required withAsterisk={false} />
      </Form>
    </Section>
  );
}
