import { Button, FileButton, Text } from "@mantine/core";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { complain } from "../../api/errors";
import { t } from "../../messages";

const LOOK_MS = 150;
/** An image is scaled down to at most this many pixels wide before it is decoded. */
const WIDEST = 1600;

async function read(picture: CanvasImageSource, width: number, height: number, effort?: number): Promise<string> {
  const { decodeQR } = await import("qr/decode.js");
  const scale = Math.min(1, WIDEST / width);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext("2d")!;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height), { effort, timeLimit: effort });
}

/** Reads a QR code with the camera. Browsers allow the camera only over https, so the user can also supply a photo. */
export function Scanner({ onScan }: { onScan: (text: string) => void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [hasCamera, setHasCamera] = useState(true);
  const found = useEffectEvent(onScan);

  useEffect(() => {
    let isOver = false;
    async function watch(player: HTMLVideoElement): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      if (!isOver) player.srcObject = stream;
      let text: string | null = null;
      while (!isOver && text === null) {
        await new Promise((done) => setTimeout(done, LOOK_MS));
        text = await read(player, player.videoWidth, player.videoHeight).catch(() => null);
      }
      stream.getTracks().forEach((track) => track.stop());
      if (!isOver && text !== null) found(text);
    }
    watch(video.current!).catch(() => setHasCamera(false));
    return () => void (isOver = true);
  }, []);

  function readPhoto(file: File | null): void {
    if (!file) return;
    createImageBitmap(file)
      .then((photo) => read(photo, photo.width, photo.height, Infinity))
      .then(onScan, () => complain(t.directory.noCode));
  }
  return (
    <>
      {hasCamera ? (
        <video ref={video} aria-label={t.directory.camera} autoPlay muted playsInline style={{ maxHeight: "50dvh" }} />
      ) : (
        <Text c="dimmed">{t.directory.noCamera}</Text>
      )}
      <FileButton accept="image/*" capture="environment" onChange={readPhoto}>
        {(props) => (
          <Button variant="default" {...props}>
            {t.directory.photo}
          </Button>
        )}
      </FileButton>
    </>
  );
}
