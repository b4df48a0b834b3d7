import { useQuery, useSubscription } from "@apollo/client/react";
import { Alert, Checkbox, NativeSelect, Progress, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { problemOf } from "../../api/errors";
import {
  type CardReveal,
  type ExportFragment,
  ExportUpdatedDocument,
  ExportVideoDocument,
  type VideoFormat,
  VideoFormatsDocument,
  type VideoShape,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { here } from "../../ui/files";
import { choices, type Fields, Form } from "../../ui/Form";
import { Takeaway } from "../../ui/DownloadOrShare";

const SPEEDS = [0.5, 1, 1.5, 2];
const words = t.video;

/** The form that renders a video of a hand. `latest` is the URL of the hand's last video, if it has one. */
export function VideoMaker({
  handId,
  title,
  latest,
}: {
  handId: string;
  title: string;
  latest: string | null;
}): ReactNode {
  const formats = useQuery(VideoFormatsDocument).data?.videoFormats ?? ["MP4"];
  const [request] = useAction(ExportVideoDocument, { isLive: true });
  const [asked, setAsked] = useState<ExportFragment>();

  async function submit({ text, has, number }: Fields): Promise<void> {
    const options = {
      shape: text("shape") as VideoShape,
      format: text("format") as VideoFormat,
      speed: number("speed")!,
      heroCards: text("heroCards") as CardReveal,
      titleCard: has("titleCard"),
      equities: has("equities"),
      watermark: text("watermark").trim() || null,
    };
    const data = await request({ id: handId, options });
    if (data) setAsked(data.handExportVideo?.export);
  }
  return (
    <Stack>
      <Form submit={words.make} onSubmit={submit}>
        <SimpleGrid cols={2} spacing="xs">
          <NativeSelect name="shape" label={words.shape} data={choices(words.shapes)} />
          <NativeSelect
            name="format"
            label={words.format}
            data={formats.map((value) => ({ value, label: words.formats[value] }))}
          />
          <NativeSelect
            name="speed"
            label={words.speed}
            data={SPEEDS.map((it) => ({ value: String(it), label: t.common.transport.times(it) }))}
            defaultValue="1"
          />
          <NativeSelect name="heroCards" label={words.heroCards} data={choices(t.hand.sharing.reveal)} />
        </SimpleGrid>
        <TextInput name="watermark" label={words.watermark} maxLength={40} />
        <Checkbox name="titleCard" label={words.titleCard} defaultChecked />
        <Checkbox name="equities" label={words.equities} />
      </Form>
      {asked ? <Making key={asked.id} asked={asked} title={title} /> : latest && <Video url={latest} title={title} />}
    </Stack>
  );
}

function Making({ asked, title }: { asked: ExportFragment; title: string }): ReactNode {
  const { data, error } = useSubscription(ExportUpdatedDocument, { variables: { id: asked.id } });
  const { status, progress, url, posterUrl, failure } = data?.exportUpdated ?? asked;
  if (error || failure)
    return (
      <Alert color="red" title={words.status.FAILED}>
        {failure ?? problemOf(error).message}
      </Alert>
    );
  return (
    <>
      <Text size="sm" role="status">
        {words.status[status]}
      </Text>
      {url ? (
        <Video url={url} poster={posterUrl} title={title} />
      ) : (
        <Progress value={Math.round(progress * 100)} size="lg" aria-label={words.progress} />
      )}
    </>
  );
}

export function Video({ url, poster, title }: { url: string; poster?: string | null; title: string }): ReactNode {
  return (
    <Stack gap="sm">
      <Takeaway url={url} name={url.slice(url.lastIndexOf("/") + 1)} label={words.download} about={{ title }} />
      <video
        src={here(url)}
        poster={poster ? here(poster) : undefined}
        aria-label={title}
        controls
        muted
        playsInline
        preload="metadata"
        width="100%"
      />
    </Stack>
  );
}
